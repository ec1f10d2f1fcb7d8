package isoterra.server.host;

import isoterra.server.avatar.Push;
import isoterra.server.changes.CellPos;
import isoterra.server.changes.ChunkPos;
import isoterra.server.changes.TerrainCache;
import isoterra.server.protocol.LooseBlock;
import isoterra.sim.block.Blocks;
import isoterra.sim.engine.Input;
import isoterra.sim.engine.Settings;
import isoterra.sim.engine.Simulation;
import isoterra.sim.panel.Container;
import isoterra.sim.rules.Cause;
import isoterra.sim.rules.FallingBlock;
import isoterra.sim.rules.Happening;
import isoterra.sim.rules.PrimedTnt;
import isoterra.sim.rules.SimListener;
import isoterra.sim.world.Pos;
import isoterra.sim.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The simulation, with all that must follow each change in it: the book, the history and the bridge. */
final class LiveWorld implements SimListener {
    private final Simulation simulation;
    private final Driver driver;
    private final ActiveChunks chunks;
    private final ChangeBook book;
    private final WorldClock clock;
    private final Bridge bridge;
    private final History history = new History();
    private final List<CellPos> explosions = new ArrayList<>();
    private final List<Happening> happenings = new ArrayList<>();
    private final Map<Integer, Push> pushes = new LinkedHashMap<>();

    LiveWorld(HostSettings settings, TerrainCache terrain, ChangeBook book, WorldClock clock) {
        this.book = book;
        this.clock = clock;
        bridge = settings.bridge();
        // Glow decides where creatures spawn. It is not sent: each client works out its own.
        simulation = new Simulation(
                new Settings(
                        settings.rules(),
                        terrain.terrain().height(),
                        terrain.terrain().seed(),
                        settings.light()),
                this);
        driver = new Driver(simulation, settings, terrain.terrain());
        chunks = new ActiveChunks(driver, terrain, book, settings.simulationRadius());
    }

    Simulation simulation() {
        return simulation;
    }

    Driver driver() {
        return driver;
    }

    World cells() {
        return simulation.world();
    }

    ActiveChunks chunks() {
        return chunks;
    }

    History history() {
        return history;
    }

    /** Those of this tick. */
    List<CellPos> explosions() {
        return explosions;
    }

    /** Those of this tick. */
    List<Happening> happenings() {
        return happenings;
    }

    /** This tick's last push of each player, by id. */
    Map<Integer, Push> pushes() {
        return pushes;
    }

    void beginTick() {
        explosions.clear();
        happenings.clear();
        pushes.clear();
        history.forgetBefore(clock.tick() - History.TICKS);
        chunks.activateLoaded();
    }

    /** Whether the chunk and its eight neighbours are simulated: all that a step or an edit from inside it can touch. */
    boolean isReadyAround(ChunkPos centre) {
        for (int x = centre.x() - 1; x <= centre.x() + 1; x++) {
            for (int z = centre.z() - 1; z <= centre.z() + 1; z++) {
                if (cells().chunk(x, z) == null && Pos.isValidChunk(x, z)) return false;
            }
        }
        return true;
    }

    /** As {@link Simulation#apply}, but a cell can also be set in a chunk that is not simulated. */
    boolean apply(Input input) {
        if (!(input instanceof Input.SetCell set) || cells().isLoaded(set.x(), set.z())) return driver.apply(input);
        if (set.y() < 0 || set.y() >= cells().height() || !Pos.isValidChunk(set.x() >> 4, set.z() >> 4)) return false;
        book.noteCell(set.x(), set.y(), set.z(), set.cell());
        chunks.wakeOnActivation(new ChunkPos(set.x() >> 4, set.z() >> 4));
        return true;
    }

    List<LooseBlock> looseBlocks() {
        List<LooseBlock> loose = new ArrayList<>();
        for (PrimedTnt tnt : simulation.primedTnt()) {
            loose.add(new LooseBlock(Blocks.TNT, tnt.x(), (float) tnt.y(), tnt.z(), 0, Math.max(1, tnt.fuseTicks())));
        }
        for (FallingBlock block : simulation.fallingBlocks()) {
            loose.add(new LooseBlock(block.state(), block.x(), (float) block.y(), block.z(), (float) block.vy(), 0));
        }
        return loose;
    }

    @Override
    public void cellChanged(int x, int y, int z, int before, int after, Cause cause) {
        book.noteCell(x, y, z, after);
        history.note(Pos.of(x, y, z), clock.tick(), before);
        chunks.stir(x, z);
        bridge.cellChanged(x, y, z, before, after, cause);
    }

    @Override
    public void exploded(int x, int y, int z, boolean remote) {
        if (CellPos.exists(x, y, z)) explosions.add(new CellPos(x, y, z));
        chunks.stir(x, z);
        bridge.exploded(x, y, z, remote);
    }

    @Override
    public void fallStarted(FallingBlock block) {
        bridge.fallStarted(block);
    }

    @Override
    public void fallEnded(FallingBlock block) {
        chunks.stir(block.x(), block.z());
        bridge.fallEnded(block);
    }

    @Override
    public void primed(PrimedTnt tnt) {
        bridge.primed(tnt);
    }

    @Override
    public void happened(Happening happening) {
        happenings.add(happening);
        bridge.happened(happening);
    }

    @Override
    public void pushed(int id, double vx, double vy, double vz) {
        pushes.put(id, new Push((float) vx, (float) vy, (float) vz));
    }

    @Override
    public void chunkTouched(int chunkX, int chunkZ) {
        chunks.touch(chunkX, chunkZ);
    }

    @Override
    public void playerChanged(int id) {
        bridge.playerChanged(id);
    }

    @Override
    public void containerEdited(Container container) {
        bridge.containerEdited(container);
    }

    @Override
    public void mobStruck(int slot, int damage, double pushX, double pushZ) {
        bridge.mobStruck(slot, damage, pushX, pushZ);
    }
}
