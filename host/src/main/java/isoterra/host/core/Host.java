package isoterra.host.core;

import isoterra.host.access.PendingConnections;
import isoterra.host.bridge.Bridge;
import isoterra.host.bridge.BridgePort;
import isoterra.host.broadcast.DamageNotifier;
import isoterra.host.broadcast.UpdateBroadcaster;
import isoterra.host.command.Commands;
import isoterra.host.context.HostContext;
import isoterra.host.net.LocalLink;
import isoterra.host.player.HostPlayer;
import isoterra.host.session.ClientMessageHandler;
import isoterra.host.session.PlayerLifecycle;
import isoterra.host.settings.HostSettings;
import isoterra.host.store.Account;
import isoterra.host.store.ChunkRecord;
import isoterra.host.store.TickRecord;
import isoterra.host.store.WorldStore;
import isoterra.host.world.LoadGovernor;
import isoterra.host.world.SpawnPoint;
import isoterra.host.world.WorldClock;
import isoterra.protocol.job.Inbox;
import isoterra.protocol.link.Acceptor;
import isoterra.protocol.link.Address;
import isoterra.protocol.link.Dialler;
import isoterra.protocol.link.Link;
import isoterra.protocol.link.LinkHandler;
import isoterra.protocol.message.DisconnectReason;
import isoterra.protocol.world.TerrainCache;
import isoterra.sim.body.Body;
import isoterra.sim.codec.BadData;
import isoterra.sim.engine.Simulation;
import isoterra.sim.world.ChunkPos;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * The authority over one world. It has no thread and never waits: one thread calls {@link #tick} twenty times a second
 * and at last {@link #stop}, and any thread may bring connections and commands.
 */
public final class Host implements Acceptor {

    private final HostContext context;
    private final TerrainCache terrain;
    private final PendingConnections pendingConnections;
    private final Commands commands;
    private final PlayerLifecycle lifecycle;
    private final BridgePort port;
    private final Inbox<Runnable> console = new Inbox<>();
    private volatile boolean paused;

    public Host(HostSettings settings, WorldStore store, TerrainCache terrain) {
        this.terrain = terrain;
        context = new HostContext(settings, store, terrain);
        Body spawn = SpawnPoint.of(terrain.terrain());
        commands = new Commands(context, spawn);
        lifecycle = new PlayerLifecycle(context, new ClientMessageHandler(context, commands, spawn), spawn);
        port = new HostBridgePort(context);
        pendingConnections = new PendingConnections(context, lifecycle::enter);
    }

    public TerrainCache terrain() {
        return terrain;
    }

    @Override
    public LinkHandler open(Link link) {
        return pendingConnections.open(link, false);
    }

    /** Connects the host's owner, an operator whom no list keeps out, with no network. It ignores the address. */
    public Dialler ownersDialler() {
        return (address, opened, failed) -> LocalLink.connect(link -> pendingConnections.open(link, true), opened);
    }

    /** Runs a console command in the next tick. Its answer comes, on any thread, once what it did is saved. */
    public void command(String line, Consumer<String> answer) {
        console.add(() -> commandNow(line, answer));
    }

    /** The same, at once, on the thread that ticks or before the first tick. Returns whether the command worked. */
    public boolean commandNow(String line, Consumer<String> answer) {
        return commands.run(line, null, notice -> context.afterCommit.add(() -> answer.accept(notice.english())));
    }

    /** Says where players find this host, for its invitations. The first that others can reach is taken. */
    public void setJoinAddresses(List<Address> addresses) {
        context.invitations.setServerAddress(addresses.stream()
                .filter(each -> !each.isLoopback())
                .findFirst()
                .orElse(addresses.get(0)));
    }

    /** Gives a line for each unused invitation, on any thread, once they are saved. */
    public void listInvitations(Consumer<String> lines) {
        console.add(() -> {
            if (!context.invitations.invitedNames().isEmpty()) commandNow("invitations", lines);
        });
    }

    /** Stops the simulation and the day for as long as the owner is alone. */
    public void setPaused(boolean wanted) {
        paused = wanted;
    }

    /**
     * Leaves the saved clocks as they are, however long the host runs, unless a command sets the time. It is for a world
     * that is opened only for a screenshot. Call it before the first tick.
     */
    public void keepSavedClocks() {
        context.keepSavedClocks();
    }

    /** Puts each player's place in the next tick's record. Only the thread that ticks may call it. */
    public void savePlayers() {
        context.playerList.players().forEach(HostPlayer::save);
    }

    /** Returns how many players are in the world. Only the thread that ticks may call it. */
    public int playerCount() {
        return context.playerList.names().size();
    }

    /** Says how much load is being shed. Only the thread that ticks may read it. */
    public LoadGovernor governor() {
        return context.world.governor();
    }

    /** Returns the simulation, which only the thread that ticks may read. */
    public Simulation simulation() {
        return context.world.simulation();
    }

    /**
     * Every input and tick since the host was made, for {@link isoterra.sim.record.Replay}, if its settings record. Call
     * it on the thread that ticks, or after the last tick.
     */
    public byte[] recording(String note) {
        return context.world.driver().recording(note);
    }

    /** Whether an operator has asked the host to stop. */
    public boolean isStopRequested() {
        return context.stopRequested && context.unanswered.isEmpty();
    }

    /** Throws if the world can no longer be saved; the host must then be stopped. */
    public void tick() throws IOException {
        context.store.check();
        long now = context.settings.nanos().getAsLong();
        Bridge bridge = context.settings.bridge();
        boolean running = !paused || context.playerList.names().size() > 1;
        context.clock.beginTick(running);
        try {
            context.world.beginTick();
        } catch (BadData e) {
            throw new IOException("a stored chunk cannot be used: " + e.getMessage(), e);
        }
        context.unanswered.removeIf(BooleanSupplier::getAsBoolean);
        // The console's lines wait for one that is still reading the disk, so that the answers come in order.
        for (Runnable command; context.unanswered.isEmpty() && (command = console.poll()) != null; ) command.run();
        pendingConnections.tick(now);
        bridge.beforeTick(port);
        lifecycle.tick(now);
        if (running) context.world.driver().tick();
        bridge.afterTick(port);
        DamageNotifier.notifyPlayers(context);
        save(false);
        context.world.chunks().loadWanted();
        context.backgroundTasks.removeIf(BooleanSupplier::getAsBoolean);
        context.world.govern(context.settings.nanos().getAsLong() - now);
    }

    /** Saves, and tells the players why they must go. The caller then closes the store. */
    public void stop(String reason) {
        context.settings.bridge().stopped(port);
        save(true);
        disconnectAll(reason, "", DisconnectReason.STOPPED);
    }

    /** Sends the players away and saves nothing. Only the owner is told the cause, which may name files. */
    public void fail(String cause) {
        disconnectAll("The server has had to stop.", " " + cause, DisconnectReason.TRY_AGAIN);
    }

    private void disconnectAll(String reason, String forOwner, DisconnectReason kind) {
        pendingConnections.refuseAll(reason, kind);
        for (HostPlayer player : context.playerList.players()) {
            player.connection.end(player.connection.isOwner() ? reason + forOwner : reason, kind);
        }
    }

    private void save(boolean last) {
        long tick = context.clock.tick();
        // Each player is saved every five seconds, all on the same tick so that an idle world syncs no more often.
        boolean due = last
                || (tick % WorldClock.SAVE_PLAYERS_TICKS == 0
                        && !context.playerList.players().isEmpty());
        for (HostPlayer player : context.playerList.players()) {
            // Items that changed hands must be in the same record as the chunks that they came from or went to.
            if (due || player.survival.isUnsaved()) player.save();
        }
        context.followWeather(due);
        context.world.chunks().endTick(tick, last);
        Map<ChunkPos, ChunkRecord> chunks = context.changeTracker.endTick();
        List<Account> changedAccounts = context.accounts.takeUnsavedAccounts();
        Map<String, String> settings = context.accounts.takeUnsavedSettings();
        if (due
                || context.clock.hasJumped()
                || !chunks.isEmpty()
                || !changedAccounts.isEmpty()
                || !settings.isEmpty()) {
            context.store.append(new TickRecord(context.clocksToSave(), chunks, changedAccounts, settings));
        }
        if (!last) UpdateBroadcaster.publish(context, chunks);
        context.afterCommit.forEach(context.store::afterCommit);
        context.afterCommit.clear();
    }
}
