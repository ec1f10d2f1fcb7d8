package isoterra.sim.mob.system;

import isoterra.sim.body.Fixed;
import isoterra.sim.body.Ray;
import isoterra.sim.codec.ByteReader;
import isoterra.sim.codec.ByteWriter;
import isoterra.sim.gravity.ExplosionSystem;
import isoterra.sim.inventory.Inventory;
import isoterra.sim.item.Item;
import isoterra.sim.light.LightEngine;
import isoterra.sim.mob.Arrow;
import isoterra.sim.mob.ArrowView;
import isoterra.sim.mob.Mob;
import isoterra.sim.mob.MobContext;
import isoterra.sim.mob.MobList;
import isoterra.sim.mob.MobType;
import isoterra.sim.mob.MobUseHandler;
import isoterra.sim.mob.MobView;
import isoterra.sim.mob.Point;
import isoterra.sim.mob.type.MobTypes;
import isoterra.sim.rules.Difficulty;
import isoterra.sim.rules.Rule;
import isoterra.sim.shape.VoxelShape;
import isoterra.sim.system.CreatureAccess;
import isoterra.sim.system.PlayerAccess;
import isoterra.sim.system.SimContext;
import isoterra.sim.system.SimSystem;
import isoterra.sim.util.RandomStream;
import isoterra.sim.world.PackedPos;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Creatures and arrows. It must tick after every system that places blocks, so that no mob ends a tick inside one. */
public final class MobSystem implements SimSystem, CreatureAccess {
    private static final String NAME = "mobs";
    private static final int WIDEST_MOB = 2;

    private final MobContext context;
    private final MobList mobs;
    private final MobPlacer placer;
    private final MobSpawner spawner;
    private final DungeonSpawner dungeons;
    private final MobStorage storage;

    private final MobPrefetcher prefetcher = new MobPrefetcher();
    private boolean spawning;
    private int slowdown = 1;
    private boolean runsMonsters = true;
    private List<Point> remotePlayers = List.of();

    /** Without light, torches keep no mob from spawning. */
    public MobSystem(
            SimContext simContext,
            PlayerAccess players,
            ExplosionSystem explosions,
            @Nullable LightEngine light,
            long seed) {
        context = new MobContext(simContext, players, explosions, new RandomStream(seed, NAME));
        mobs = context.mobs;
        placer = new MobPlacer(context);
        spawner = new MobSpawner(context, placer, light);
        dungeons = new DungeonSpawner(context, placer, light);
        storage = new MobStorage(mobs);
        explosions.onBlast(context.damage::blast);
    }

    /** Returns whether the order was taken. */
    public boolean apply(MobOrder order) {
        if (order instanceof MobOrder.Shared shared)
            return context.rules.has(Rule.SHARED_MONSTERS) && applyShared(shared);
        if (order instanceof MobOrder.Spawn spawn)
            return (runsMonsters || !spawn.type().hostile()) && placer.summon(spawn) != null;
        if (order instanceof MobOrder.Populate chunk) return populate(chunk);
        if (order instanceof MobOrder.Leave vehicle) return leave(vehicle);
        if (order instanceof MobOrder.Spawning switched) spawning = switched.on();
        if (order instanceof MobOrder.Slowdown slow) slowdown = slow.factor();
        if (order instanceof MobOrder.SetDifficulty set) context.difficulty = set.difficulty();
        return true;
    }

    private boolean applyShared(MobOrder.Shared order) {
        mobs.forgetPlaces();
        if (order instanceof MobOrder.MovePuppet move) return !runsMonsters && Puppets.move(move, context);
        if (order instanceof MobOrder.MovePuppetArrow move) return !runsMonsters && Puppets.move(move, context);
        if (order instanceof MobOrder.RemovePuppet remove) return !runsMonsters && Puppets.remove(remove.id(), context);
        if (order instanceof MobOrder.RemotePlayers others) remotePlayers = others.feet();
        if (order instanceof MobOrder.Hit hit) {
            Mob mob = mobs.living(hit.id());
            if (mob == null) return false;
            context.damage.strike(mob, hit.damage(), hit.pushX(), hit.pushZ());
        }
        if (order instanceof MobOrder.RunMonsters role && role.here() != runsMonsters) {
            runsMonsters = role.here();
            if (runsMonsters) Puppets.takeOver(context);
            else Puppets.standDown(context);
        }
        return true;
    }

    private boolean populate(MobOrder.Populate chunk) {
        boolean ready = context.world.chunk(chunk.chunkX(), chunk.chunkZ()) != null
                && mobs.hasRoomFor(chunk.residents().size());
        if (!ready || !storage.populated.add(PackedPos.chunkKey(chunk.chunkX(), chunk.chunkZ()))) return false;
        chunk.residents().forEach(placer::summon);
        context.listener.chunkTouched(chunk.chunkX(), chunk.chunkZ());
        return true;
    }

    /** It ignores the limit on mobs, since the vehicle was counted before it was boarded. */
    private boolean leave(MobOrder.Leave vehicle) {
        if (!context.world.isLoaded(
                Fixed.floor(vehicle.body().x()), Fixed.floor(vehicle.body().z()))) return false;
        Mob mob = new Mob(mobs.nextId(), vehicle.type(), vehicle.body());
        mob.heading = vehicle.heading();
        mobs.insert(mob);
        mobs.touch(mob);
        return true;
    }

    /** Returns a new list of the mobs, oldest first. */
    public List<MobView> views() {
        return mobs.all.stream().map(Mob::view).toList();
    }

    /** Visits the mobs, oldest first. */
    public void forEachView(Consumer<MobView> visitor) {
        for (int index = 0; index < mobs.all.size(); index++) {
            prefetcher.before(mobs.all, index);
            visitor.accept(mobs.all.get(index).view());
        }
    }

    /** Whether a shape in a cell would be inside a living mob. */
    public boolean isHitBy(int x, int y, int z, VoxelShape shape) {
        for (int chunkX = (x - WIDEST_MOB) >> 4; chunkX <= (x + WIDEST_MOB) >> 4; chunkX++) {
            for (int chunkZ = (z - WIDEST_MOB) >> 4; chunkZ <= (z + WIDEST_MOB) >> 4; chunkZ++) {
                for (Mob mob : mobs.inChunk(chunkX, chunkZ)) {
                    if (mob.dyingTicks == 0 && mob.type.size.overlaps(mob.body, x, y, z, shape)) return true;
                }
            }
        }
        return false;
    }

    public int count() {
        return mobs.all.size();
    }

    /** Returns a living mob, or null. */
    public @Nullable MobView view(int id) {
        Mob mob = mobs.living(id);
        return mob == null ? null : mob.view();
    }

    public List<ArrowView> arrows() {
        return context.arrows.views();
    }

    /** Returns the id of the mob or arrow that was made last. */
    public int newestId() {
        return mobs.lastId;
    }

    /** Whether monsters run here, and are not puppets of another game's. */
    public boolean runsMonsters() {
        return runsMonsters;
    }

    @Override
    public Difficulty difficulty() {
        return context.difficulty;
    }

    @Override
    public @Nullable Hitbox find(long id) {
        Mob mob = mobs.living(id);
        return mob == null ? null : new Hitbox(mob.body, mob.type.size);
    }

    @Override
    public void hit(long id, int damage, int playerId, double awayX, double awayZ) {
        Mob mob = mobs.living(id);
        if (mob == null) return;
        context.listener.mobStruck(mob.id, damage, awayX, awayZ);
        context.damage.strike(mob, damage, awayX, awayZ);
    }

    @Override
    public @Nullable Inventory interact(long id, Inventory inventory, int choice) {
        Mob mob = mobs.living(id);
        if (mob == null || !context.rules.has(Rule.FULL_CONTENT)) return null;
        for (MobUseHandler interaction : mob.type.interactions) {
            Inventory after = interaction.takes(inventory.held().kind())
                    ? interaction.use(mob, inventory, choice, context)
                    : null;
            if (after == null) continue;
            mobs.touch(mob);
            mobs.removeGone();
            return after;
        }
        return null;
    }

    @Override
    public boolean place(Item item, Ray aim) {
        MobType type = MobTypes.placedBy(item);
        return type != null && placer.placeAlong(type, aim);
    }

    @Override
    public void shoot(int playerId, Ray flight, int damage) {
        Arrow arrow = context.arrows.launch(
                new Point(flight.x(), flight.y(), flight.z()), flight.dx(), flight.dy(), flight.dz());
        if (arrow == null) return;
        arrow.shooter = playerId;
        arrow.damage = damage;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public void tick(long tick) {
        if (isStill()) return;
        context.refreshTargets(remotePlayers);
        context.arrows.tick();
        List<Mob> acting = slowdown == 1 ? mobs.all : withTurn(tick);
        Crowding.nudge(acting, context);
        context.pathfinder.beginTick(context.targets.size());
        // Another mob goes first each tick, so that none always finds the pathfinder's budget spent.
        int count = acting.size();
        int first = count == 0 ? 0 : context.random.between(0, count - 1);
        for (int turn = 0; turn < count; turn++) {
            int index = (first + turn) % count;
            prefetcher.beforeMoving(acting, index, context.world);
            MobTicker.tick(acting.get(index), context);
        }
        mobs.removeGone();
        if (spawning) spawner.tick(runsMonsters);
        if (spawning && context.rules.has(Rule.FULL_CONTENT)) dungeons.tick(tick);
    }

    private List<Mob> withTurn(long tick) {
        List<Mob> acting = new ArrayList<>(mobs.all.size());
        for (int index = 0; index < mobs.all.size(); index++) {
            prefetcher.before(mobs.all, index);
            if (hasTurn(mobs.all.get(index), tick)) acting.add(mobs.all.get(index));
        }
        return acting;
    }

    private boolean hasTurn(Mob mob, long tick) {
        return (tick + mob.id) % slowdown == 0
                || mob.reported != null
                || context.distanceToPlayers(mob.body.x(), mob.body.y(), mob.body.z())
                        < MobOrder.Slowdown.SPARED_BLOCKS;
    }

    @Override
    public boolean isStill() {
        return !spawning && mobs.all.isEmpty() && context.arrows.flying.isEmpty();
    }

    @Override
    public void save(ByteWriter out) {
        out.number(context.random.state()).flag(spawning).flag(runsMonsters).list(remotePlayers, Point::write);
        out.number(mobs.lastId).oneOf(context.difficulty).list(storage.populated, (key, keys) -> keys.number(key));
        out.list(mobs.all, MobCodec::write).list(context.arrows.flying, Arrow::write);
        if (slowdown > 1) out.number(slowdown);
    }

    @Override
    public void load(ByteReader in) {
        context.random.restore(in.number());
        spawning = in.flag();
        runsMonsters = in.flag();
        remotePlayers = in.list(Point::read);
        mobs.lastId = in.number(0, Integer.MAX_VALUE, "a mob's id");
        if (in.version() < 2) {
            in.integer(); // The last number given out on Craft's wire.
        } else {
            context.difficulty = in.oneOf(Difficulty.values(), "a difficulty");
            storage.populated.addAll(in.list(ByteReader::number));
        }
        in.list(MobCodec::read).forEach(mobs::insert);
        context.arrows.flying.addAll(in.list(Arrow::read));
        if (in.hasMore()) slowdown = MobOrder.Slowdown.read(in).factor();
    }

    @Override
    public void saveChunk(int chunkX, int chunkZ, ByteWriter out) {
        storage.saveChunk(chunkX, chunkZ, out);
    }

    @Override
    public void loadChunk(int chunkX, int chunkZ, ByteReader in) {
        storage.loadChunk(chunkX, chunkZ, in);
    }

    @Override
    public void dropChunk(int chunkX, int chunkZ) {
        storage.dropChunk(chunkX, chunkZ);
    }
}
