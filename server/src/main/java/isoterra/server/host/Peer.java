package isoterra.server.host;

import isoterra.server.bytes.ByteReader;
import isoterra.server.bytes.Malformed;
import isoterra.server.bytes.Text;
import isoterra.server.identity.Identity;
import isoterra.server.identity.Seal;
import isoterra.server.net.Link;
import isoterra.server.net.LinkHandler;
import isoterra.server.protocol.ClientMessage;
import isoterra.server.protocol.Protocol;
import isoterra.server.protocol.ServerMessage;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The host's end of one connection. The network's thread checks seals, decodes and answers pings; the host's thread
 * takes the messages from the inbox. A peer that fills the inbox is no longer read, and so slows only itself.
 */
final class Peer implements LinkHandler {
    private static final int MAX_INBOX = 2048;

    private final Link link;
    private final boolean owner;
    private final Identity world;
    private final long[] nonce;
    private final LongSupplier nanos;
    private final ArrayDeque<ClientMessage> inbox = new ArrayDeque<>();
    private boolean paused;
    private @Nullable Seal seal;
    private volatile ClientMessage.@Nullable Hello hello;
    private volatile long heardNanos;
    private volatile @Nullable String endReason;

    Peer(Link link, boolean owner, Identity world, long[] nonce, LongSupplier nanos) {
        this.link = link;
        this.owner = owner;
        this.world = world;
        this.nonce = nonce;
        this.nanos = nanos;
        heardNanos = nanos.getAsLong();
    }

    Link link() {
        return link;
    }

    /** Whether this is the player in whose process the host runs. */
    boolean isOwner() {
        return owner;
    }

    /** Null until it has come. Its key is proved by any message in the inbox. */
    ClientMessage.@Nullable Hello hello() {
        return hello;
    }

    long heardNanos() {
        return heardNanos;
    }

    /** Why the connection has ended; null while it lasts. */
    @Nullable
    String endReason() {
        return endReason;
    }

    synchronized @Nullable ClientMessage peek() {
        return inbox.peek();
    }

    synchronized void pop() {
        inbox.remove();
        if (paused && inbox.size() < MAX_INBOX / 2) {
            paused = false;
            link.setReading(true);
        }
    }

    void send(ServerMessage message) {
        link.send(ServerMessage.CODEC.encode(message));
    }

    /** Says why, hangs up, and drops whatever the peer has sent. */
    void refuse(String reason, boolean tryAgain) {
        if (endReason != null) return;
        String plain = Text.plain(reason, Protocol.MAX_NOTICE_LENGTH);
        endReason = plain;
        send(new ServerMessage.Refused(Protocol.VERSION, tryAgain, plain));
        link.close(plain);
        dropInbox();
    }

    @Override
    public void onMessage(byte[] frame) {
        if (endReason != null) return;
        heardNanos = nanos.getAsLong();
        try {
            if (seal == null) greet(frame);
            else accept(ClientMessage.CODEC.read(seal.open(frame)));
        } catch (Malformed e) {
            refuse("The server cannot understand this client: " + e.getMessage() + ".", false);
        }
    }

    @Override
    public void onClose(String reason) {
        if (endReason == null) endReason = reason;
    }

    private void greet(byte[] frame) {
        if (frame.length < 2 || frame[0] != Protocol.HELLO) throw new Malformed("it did not begin with a hello");
        int version = frame[1] & 0xFF;
        if (version == Protocol.CRAFT_VERSION) {
            refuse("This is an Isoterra world, which Craft Survival cannot join; it needs 'serve --craft'.", false);
        } else if (version != Protocol.VERSION) {
            refuse("This server speaks protocol " + Protocol.VERSION + ", and the client " + version + ".", false);
        } else {
            List<ClientMessage> messages = ClientMessage.CODEC.read(new ByteReader(frame));
            Malformed.requireRange("the number of messages in a hello", messages.size(), 1, 1);
            ClientMessage.Hello greeting = (ClientMessage.Hello) messages.get(0);
            seal = Seal.ofWorld(world, greeting.key(), nonce[0], nonce[1]);
            hello = greeting;
            send(new ServerMessage.Challenge(world.id(), nonce[0], nonce[1]));
        }
    }

    private void accept(List<ClientMessage> messages) {
        // Pings are answered here, so that they measure the network and not the tick; one answer a frame is enough.
        for (ClientMessage message : messages) {
            if (!(message instanceof ClientMessage.Ping ping)) continue;
            send(new ServerMessage.Pong(ping.token()));
            break;
        }
        synchronized (this) {
            inbox.addAll(messages);
            if (!paused && inbox.size() >= MAX_INBOX) {
                paused = true;
                link.setReading(false);
            }
        }
    }

    private synchronized void dropInbox() {
        // The host's thread may be between peek and pop.
        while (inbox.size() > 1) inbox.removeLast();
    }
}
