package isoterra.host.context;

import isoterra.gen.terrain.Terrain;
import isoterra.host.account.Accounts;
import isoterra.host.account.Characters;
import isoterra.host.account.Invitations;
import isoterra.host.player.PlayerList;
import isoterra.host.settings.HostSettings;
import isoterra.host.skyline.SkylineCache;
import isoterra.host.store.WorldState;
import isoterra.host.store.WorldStore;
import isoterra.host.world.ChangeTracker;
import isoterra.host.world.LiveWorld;
import isoterra.host.world.StoredWeather;
import isoterra.host.world.WorldClock;
import isoterra.protocol.entity.EntityRows;
import isoterra.protocol.message.ServerMessage;
import isoterra.protocol.world.TerrainCache;
import isoterra.sim.engine.Input;
import isoterra.sim.mob.system.MobOrder;
import isoterra.sim.rules.Rule;
import isoterra.sim.weather.Weather;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The parts of one host that its message handlers, commands and broadcasts share. The host's thread owns them. */
public final class HostContext {
    public final HostSettings settings;
    public final WorldStore store;
    public final WorldClock clock;
    public final ChangeTracker changeTracker;
    public final SkylineCache skylines;
    public final Terrain terrain;
    public final TerrainCache generated;
    public final LiveWorld world;
    public final Accounts accounts;
    public final Invitations invitations;
    public final Characters characters;
    public final PlayerList playerList = new PlayerList();
    public final EntityRows entityRows = new EntityRows();
    /** What is to be done once this tick's changes are durable. */
    public final List<Runnable> afterCommit = new ArrayList<>();

    /** Commands that wait for a chunk. Each is tried every tick, until it says that it has answered. */
    public final List<BooleanSupplier> unanswered = new ArrayList<>();

    /** Work that nothing waits for. Each is polled after the tick's record is appended, until it returns true. */
    public final List<BooleanSupplier> backgroundTasks = new ArrayList<>();

    public boolean stopRequested;

    private @Nullable WorldState frozenClocks;
    private boolean wasWet;

    public HostContext(HostSettings settings, WorldStore store, TerrainCache terrain) {
        this.settings = settings;
        this.store = store;
        clock = new WorldClock(store.saved().state().tick());
        changeTracker = new ChangeTracker(store);
        this.terrain = terrain.terrain();
        generated = terrain;
        skylines = new SkylineCache(store, terrain.terrain());
        world = new LiveWorld(settings, terrain, changeTracker, clock);
        accounts = new Accounts(store.saved());
        invitations = new Invitations(accounts, store.saved().identity().id());
        characters = new Characters(accounts, invitations);
        world.apply(Input.SetTime.ofDays(store.saved().state().timeOfDay()));
        Weather stored = StoredWeather.parse(accounts.storedWeather());
        if (stored != null) world.apply(new Input.SetWeather(stored));
        wasWet = world.simulation().weather().wet();
        applySettings();
    }

    /** Tells the simulation whether players can fight, whether creatures spawn, and the difficulty. */
    public void applySettings() {
        world.apply(new Input.AllowFights(accounts.allowsPvp()));
        world.apply(new Input.Mobs(new MobOrder.Spawning(accounts.allowsSpawning())));
        world.apply(new Input.Mobs(new MobOrder.SetDifficulty(accounts.difficulty())));
    }

    public double timeOfDay() {
        return world.simulation().timeOfDay();
    }

    /** Takes any finite number, modulo 1. */
    public void setTimeOfDay(double days) {
        if (!Double.isFinite(days)) return;
        world.apply(Input.SetTime.ofDays(days));
        clock.jump();
        if (frozenClocks != null) frozenClocks = new WorldState(frozenClocks.tick(), timeOfDay());
    }

    /** Has the players told if the weather has turned, and stores it then, or if the clocks are {@code due} to be saved. */
    public void followWeather(boolean due) {
        if (!settings.rules().has(Rule.WEATHER)) return;
        Weather weather = world.simulation().weather();
        if (weather.wet() != wasWet) clock.jump();
        wasWet = weather.wet();
        if (frozenClocks == null && (due || clock.hasJumped())) accounts.storeWeather(StoredWeather.text(weather));
    }

    public void keepSavedClocks() {
        frozenClocks = store.saved().state();
    }

    public WorldState clocksToSave() {
        return frozenClocks != null ? frozenClocks : new WorldState(clock.tick(), timeOfDay());
    }

    public ServerMessage clockMessage() {
        return new ServerMessage.TimeUpdate(
                timeOfDay(), clock.isRunning(), world.simulation().weather().wet());
    }

    public void log(String line) {
        settings.log().accept(line);
    }
}
