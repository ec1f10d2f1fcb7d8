package isoterra.server.host;

import isoterra.server.net.Acceptor;
import isoterra.server.net.Address;
import isoterra.server.net.Link;
import isoterra.server.net.LinkHandler;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * One end of a link within this process. The sender's thread calls the other end's handler, which suits the host's and
 * the client's, since all that either does with a message is to queue it.
 */
final class Pipe implements Link {
    private static final Address HERE = new Address("this-process", 0);

    private final AtomicBoolean open;
    private volatile @Nullable Pipe other;
    private volatile @Nullable LinkHandler handler;
    private volatile boolean reading = true;
    /** What the other end sent from inside {@link Acceptor#open}, before it could take an answer. */
    private byte @Nullable [] early;

    private Pipe(AtomicBoolean open) {
        this.open = open;
    }

    static void connect(Acceptor server, Acceptor client) {
        AtomicBoolean open = new AtomicBoolean(true);
        Pipe accepted = new Pipe(open);
        Pipe dialled = new Pipe(open);
        accepted.other = dialled;
        dialled.other = accepted;
        dialled.handler = client.open(dialled);
        LinkHandler serving = server.open(accepted);
        accepted.handler = serving;
        if (accepted.early != null) serving.onMessage(accepted.early);
    }

    @Override
    public void send(byte[] message) {
        Pipe receiver = other;
        if (receiver == null || !open.get()) return;
        LinkHandler receiving = receiver.handler;
        if (receiving == null) receiver.early = message;
        else receiving.onMessage(message);
    }

    @Override
    public boolean isWritable() {
        Pipe receiver = other;
        return receiver != null && receiver.reading;
    }

    @Override
    public void setReading(boolean wanted) {
        reading = wanted;
    }

    @Override
    public void close(String reason) {
        if (!open.getAndSet(false)) return;
        for (Pipe end : new Pipe[] {this, other}) {
            LinkHandler ending = end == null ? null : end.handler;
            if (ending != null) ending.onClose(reason);
        }
    }

    @Override
    public void abort(String reason) {
        close(reason);
    }

    @Override
    public Address peer() {
        return HERE;
    }
}
