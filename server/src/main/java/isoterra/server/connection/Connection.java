package isoterra.server.connection;

import isoterra.server.avatar.Avatar;
import isoterra.server.avatar.Edit;
import isoterra.server.avatar.Items;
import isoterra.server.avatar.PlayerState;
import isoterra.server.avatar.Verdict;
import isoterra.server.bytes.Malformed;
import isoterra.server.bytes.Text;
import isoterra.server.changes.CellPos;
import isoterra.server.changes.ChunkChanges;
import isoterra.server.changes.ChunkPos;
import isoterra.server.protocol.ClientMessage;
import isoterra.server.protocol.LooseBlock;
import isoterra.server.protocol.Protocol;
import isoterra.server.protocol.ServerMessage;
import isoterra.sim.body.Body;
import isoterra.sim.body.Controls;
import isoterra.sim.world.BlockView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A player's connection to a host, wherever the host is; {@link Connections} opens one. One thread owns it, and only
 * {@link #close} ever waits.
 *
 * <p>Call {@link #poll} every frame, and {@link #step} twenty times a second. Until {@link Event.Entered} has been
 * polled, only {@code poll}, {@link #status}, {@link #hasEntered} and {@code close} may be called.
 */
public final class Connection implements AutoCloseable {
    /** The connection keeps the few chunks around the player for itself. */
    private static final int MAX_WATCHED = Protocol.MAX_WATCHED_CHUNKS - 64;

    private final Route route;
    private final Uplink uplink;
    private final ArrayDeque<Event> events = new ArrayDeque<>();
    private final List<Runnable> closers = new ArrayList<>();
    private Supplier<Status> shownStatus;
    private @Nullable Visit visit;
    private long reportedTick;

    /** Starts dialling, and returns at once. */
    public Connection(Route route, Visitor visitor) {
        this.route = route;
        uplink = new Uplink(route, visitor, new Listener());
        shownStatus = uplink::status;
    }

    /** Takes in what the host has sent, reports what came of it and of the player's own edits, and sends intents. */
    public void poll(Consumer<Event> handler) {
        uplink.poll();
        if (visit != null) visit.repairDrift();
        if (hasEntered()) mirror().follow(self().chunk());
        while (!events.isEmpty()) handler.accept(events.remove());
        uplink.flush();
    }

    public Status status() {
        return uplink.isOnline() ? shownStatus.get() : uplink.status();
    }

    /** Makes {@link #status} tell of a farther link, such as a bridge's, for as long as the host itself is well. */
    public void showStatusOf(Supplier<Status> farther) {
        shownStatus = farther;
    }

    /** Adds something for {@link #close} to do once the player has left. */
    public void onClose(Runnable closer) {
        closers.add(closer);
    }

    public boolean hasEntered() {
        return visit != null && visit.prediction() != null;
    }

    /** Asks for a chunk's changes: an {@link Event.ChunkArrived} follows, and then each {@link Event.CellChanged}. */
    public void watch(ChunkPos chunk) {
        if (mirror().watchedCount() >= MAX_WATCHED) throw new IllegalStateException("too many chunks are watched");
        mirror().watch(chunk);
    }

    /** Drops a chunk's changes. Events about it that are already waiting to be polled still come. */
    public void unwatch(ChunkPos chunk) {
        mirror().unwatch(chunk);
    }

    /** The host's changes to a watched chunk that has arrived, with no prediction in them. */
    public Optional<ChunkChanges> changes(ChunkPos chunk) {
        return Optional.ofNullable(mirror().confirmed(chunk));
    }

    /** The cells within two chunks of the player, predictions included: enough to aim in. Farther ones are unloaded. */
    public BlockView view() {
        return mirror();
    }

    /** The player as predicted, after the last step. */
    public PlayerState self() {
        return avatar().state();
    }

    /** The body one step earlier, for drawing between the two. */
    public Body previousBody() {
        return avatar().previous();
    }

    /** Whether a step would be taken: online, with the ground loaded, and no more than five seconds ahead of the host. */
    public boolean canStep() {
        return uplink.isOnline() && !prediction().isTooFarAhead() && mirror().follow(self().chunk());
    }

    /**
     * Moves the player by one tick and goes on mining, if {@link #canStep}. The speed in the controls is ignored, and so
     * is their gait outside creative mode. To keep the gait that a command has set, pass on the one in {@link #self}.
     */
    public boolean step(Controls controls) {
        if (!canStep()) return false;
        sendAsSeen(new ClientMessage.Step(controls));
        prediction().step(controls, mirror());
        CellPos target = avatar().mining();
        if (target != null && avatar().miningProgress() == 1) attempt(new Edit(Edit.Action.MINE, target));
        uplink.flush();
        return true;
    }

    /** Takes one of the {@link Items} in the hand. */
    public void hold(int item) {
        if (item == self().held()) return;
        uplink.send(new ClientMessage.Hold(item));
        avatar().hold(item);
    }

    /** Says which cell the player is mining, or null for none. Steps do the rest; a new target starts afresh. */
    public void mine(@Nullable CellPos target) {
        if (target == null ? avatar().mining() == null : target.equals(avatar().mining())) return;
        uplink.send(target == null ? new ClientMessage.StopMining() : new ClientMessage.Mine(target));
        avatar().mine(target);
    }

    /** From 0 to 1, for drawing cracks. */
    public double miningProgress() {
        return avatar().miningProgress();
    }

    /** Places the held block in an open cell, pours the held bucket into one, or fills an empty bucket from a source. */
    public Verdict use(CellPos at) {
        return attempt(new Edit(Edit.Action.USE, at));
    }

    /** Lights TNT. */
    public Verdict ignite(CellPos at) {
        return attempt(new Edit(Edit.Action.IGNITE, at));
    }

    /** Sends a line of chat, or a command for the host if it starts with a slash. A long line is cut. */
    public void say(String line) {
        String plain = Text.plain(line.strip(), Protocol.MAX_CHAT_LENGTH);
        if (!plain.isBlank()) uplink.send(new ClientMessage.Say(plain));
    }

    /** The players who are near, as they should be drawn now. */
    public List<OtherPlayer> others() {
        return entered().others.near(route.nanos().getAsLong() / 1e9);
    }

    /** The names of all the other players, near or not. */
    public List<String> otherNames() {
        return entered().others.names();
    }

    /** Falling blocks and lit TNT, as they should be drawn now. */
    public List<LooseBlock> looseBlocks() {
        return entered().looseBlocks(route.nanos().getAsLong());
    }

    /** From 0 at sunrise, through 0.25 at noon, up to 1. */
    public double timeOfDay() {
        return entered().timeOfDay(route.nanos().getAsLong());
    }

    /** The host's latest tick that brought this player any news. */
    public long tick() {
        return mirror().tick();
    }

    /** The edits that are predicted and not yet answered. */
    public int unansweredEdits() {
        return mirror().unansweredEdits();
    }

    /** How often the host has disagreed with the predicted body. */
    public int corrections() {
        return entered().corrections();
    }

    /** How many sections have been found to differ from the host's. */
    public int repairs() {
        return entered().repairs();
    }

    /** Leaves. A host in this process saves and stops, and {@link java.io.UncheckedIOException} says if it could not. */
    @Override
    public void close() {
        uplink.end(Status.State.ENDED, "You have left the world.");
        while (!closers.isEmpty()) closers.remove(closers.size() - 1).run();
    }

    private Verdict attempt(Edit edit) {
        if (!canStep()) return Verdict.NOT_READY;
        Verdict verdict = avatar().attempt(edit, mirror());
        if (verdict == Verdict.DONE) {
            sendAsSeen(new ClientMessage.Attempt(edit));
            mirror().predict(edit, avatar().outcome(edit, edit.at().cellIn(mirror())));
        }
        return verdict;
    }

    private void sendAsSeen(ClientMessage intent) {
        if (reportedTick != tick()) uplink.send(new ClientMessage.Seen(tick()));
        reportedTick = tick();
        uplink.send(intent);
    }

    private Visit entered() {
        if (visit == null) throw new IllegalStateException("the player has not entered a world yet");
        return visit;
    }

    private Mirror mirror() {
        return entered().mirror;
    }

    private Prediction prediction() {
        Prediction prediction = entered().prediction();
        if (prediction == null) throw new IllegalStateException("the player has not entered a world yet");
        return prediction;
    }

    private Avatar avatar() {
        return prediction().avatar;
    }

    private final class Listener implements Uplink.Listener {
        @Override
        public long offered(ServerMessage.Offer offer) {
            if (visit == null)
                visit = new Visit(offer, route.terrains().apply(offer.world()), uplink::send, events::add);
            if (!visit.offer.equals(offer)) throw new Malformed("the same world on other ground");
            return visit.terrain.fingerprint();
        }

        @Override
        public void received(ServerMessage message, long arrivalNanos) {
            if (visit == null) throw new Malformed("news of a world that was not offered");
            visit.receive(message, arrivalNanos);
        }

        @Override
        public void lost() {
            reportedTick = -1;
            if (visit != null) visit.disconnected();
        }
    }
}
