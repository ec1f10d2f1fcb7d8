package isoterra.server.connection;

import isoterra.server.bytes.ByteReader;
import isoterra.server.bytes.Malformed;
import isoterra.server.connection.Status.State;
import isoterra.server.identity.PublicId;
import isoterra.server.identity.Seal;
import isoterra.server.protocol.ClientMessage;
import isoterra.server.protocol.Protocol;
import isoterra.server.protocol.ServerMessage;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Keeps a client in touch with its host: the handshake, pings, and dialling again with back-off. */
final class Uplink {
    private static final long MILLI = 1_000_000;
    private static final long PING_NANOS = 1_000 * MILLI;
    private static final long FIRST_RETRY_MILLIS = 500;
    private static final long LAST_RETRY_MILLIS = 15_000;
    /** Keeps one poll short when a large world is streaming in. */
    private static final int BYTES_PER_POLL = 256 * 1024;

    private final Route route;
    private final Visitor visitor;
    private final Listener listener;
    private final Random jitter;
    private @Nullable Call call;
    private @Nullable PublicId world;
    private State state = State.CONNECTING;
    private String detail = "";
    private long retryMillis = FIRST_RETRY_MILLIS;
    private long dueNanos;
    private double roundTripNanos;

    /** Either method that takes a message may throw {@link Malformed}, which ends the connection. */
    interface Listener {
        /** Returns the fingerprint of the ground, or throws {@link IllegalArgumentException} if it has none. */
        long offered(ServerMessage.Offer offer);

        void received(ServerMessage message, long arrivalNanos);

        void lost();
    }

    Uplink(Route route, Visitor visitor, Listener listener) {
        this.route = route;
        this.visitor = visitor;
        this.listener = listener;
        jitter = new Random(visitor.name().hashCode());
        call = Call.dial(route, visitor);
    }

    Status status() {
        return new Status(state, detail, (int) Math.round(roundTripNanos / MILLI));
    }

    boolean isOnline() {
        return state == State.ONLINE;
    }

    /** Does nothing unless online. */
    void send(ClientMessage message) {
        if (call != null && isOnline()) call.send(message);
    }

    void flush() {
        if (call != null) call.flush();
    }

    void poll() {
        long now = route.nanos().getAsLong();
        Call current = call;
        if (current == null) {
            if (state == State.RECONNECTING && now - dueNanos >= 0) call = Call.dial(route, visitor);
            return;
        }
        try {
            for (int bytes = 0; bytes < BYTES_PER_POLL && call != null; ) {
                Call.Frame frame = current.next();
                if (frame == null) break;
                bytes += frame.bytes().length + 1;
                read(current, frame);
            }
        } catch (Malformed e) {
            end(State.ENDED, "The server sent something that makes no sense: " + e.getMessage() + ".");
        }
        if (call == null) return;
        String reason = current.endReason();
        if (reason != null) {
            lose(Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + ".");
        } else if (route.remote() && now - current.heardNanos() > Protocol.SILENCE_NANOS) {
            lose("The server does not answer.");
        } else if (isOnline() && now - dueNanos >= 0) {
            dueNanos = now + PING_NANOS;
            current.send(new ClientMessage.Ping(now));
        }
    }

    void end(State last, String why) {
        if (call != null) call.hangUp(why);
        call = null;
        state = last;
        detail = why;
        listener.lost();
    }

    private void lose(String why) {
        end(route.remote() && state != State.CONNECTING ? State.RECONNECTING : State.ENDED, why);
        // The jitter keeps a whole server's players from all coming back in the same instant.
        dueNanos = route.nanos().getAsLong() + (retryMillis / 2 + jitter.nextLong(retryMillis / 2)) * MILLI;
        retryMillis = Math.min(LAST_RETRY_MILLIS, 2 * retryMillis);
    }

    private void read(Call current, Call.Frame frame) {
        byte[] bytes = frame.bytes();
        int type = bytes.length == 0 ? 0 : bytes[0];
        if (type == Protocol.REFUSED && bytes.length > 1 && bytes[1] != Protocol.VERSION) {
            otherVersion(bytes[1] & 0xFF);
            return;
        }
        // A Craft server relays its players' messages even to a connection that it is about to refuse.
        if (!current.isSealed() && type != Protocol.REFUSED && type < 0x40) return;
        for (ServerMessage message : ServerMessage.CODEC.read(new ByteReader(bytes))) {
            if (call != null) handle(current, message, frame.arrivalNanos());
        }
    }

    private void otherVersion(int version) {
        if (version == Protocol.CRAFT_VERSION) {
            end(State.CRAFT_SERVER, "This is a Craft Survival server.");
        } else {
            end(
                    State.ENDED,
                    "The server speaks protocol " + version + " and this game speaks " + Protocol.VERSION
                            + ": update the " + (version > Protocol.VERSION ? "game." : "server."));
        }
    }

    private void handle(Call current, ServerMessage message, long arrivalNanos) {
        if (message instanceof ServerMessage.Refused refused) {
            if (refused.tryAgain()) lose(refused.reason());
            else end(State.ENDED, refused.reason());
        } else if (message instanceof ServerMessage.Challenge challenge) {
            prove(current, challenge);
        } else if (message instanceof ServerMessage.Offer offer) {
            try {
                current.send(new ClientMessage.Ready(listener.offered(offer), Protocol.BLOCKS_HASH));
            } catch (IllegalArgumentException e) {
                end(State.ENDED, "This game cannot generate the server's ground: " + e.getMessage() + ".");
            }
        } else if (message instanceof ServerMessage.Pong pong) {
            long sample = Math.max(0, arrivalNanos - pong.token());
            roundTripNanos = roundTripNanos == 0 ? sample : roundTripNanos + (sample - roundTripNanos) / 4;
        } else {
            if (message instanceof ServerMessage.Placed && !isOnline()) {
                state = State.ONLINE;
                detail = "";
                retryMillis = FIRST_RETRY_MILLIS;
                dueNanos = arrivalNanos;
            }
            listener.received(message, arrivalNanos);
        }
    }

    private void prove(Call current, ServerMessage.Challenge challenge) {
        if (current.isSealed()) throw new Malformed("a second challenge");
        if (world != null && !world.equals(challenge.world())) {
            end(State.ENDED, "The server now holds another world. Join it again.");
            return;
        }
        world = challenge.world();
        current.sealWith(Seal.ofPlayer(visitor.identity(), world, challenge.nonceHigh(), challenge.nonceLow()));
        current.send(new ClientMessage.Proof());
    }
}
