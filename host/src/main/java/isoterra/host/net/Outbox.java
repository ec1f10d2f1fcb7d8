package isoterra.host.net;

import isoterra.protocol.link.Link;
import isoterra.protocol.message.ServerMessage;
import isoterra.sim.codec.ByteWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** One tick's messages for one player, as two frames: one that leaves at once, and one that waits for the disk. */
public final class Outbox {
    private static final int MAX_BULK_BYTES = 256 * 1024;
    /** The disk is so far behind that this player would be sent more, once it caught up, than a link can queue. */
    private static final int MAX_HELD_BYTES = 4 << 20;

    private final Link link;
    private final ByteWriter immediate = ByteWriter.compact();
    private final ByteWriter durable = ByteWriter.compact();
    private final List<ServerMessage> afterChanges = new ArrayList<>();
    private final AtomicInteger heldBytes = new AtomicInteger();

    public Outbox(Link link) {
        this.link = link;
    }

    /** Sends a message about state that is not saved, and so need not wait for the disk. */
    public void sendNow(ServerMessage message) {
        ServerMessage.CODEC.write(message, immediate);
    }

    public void sendNow(byte[] encoded) {
        immediate.raw(encoded);
    }

    /** Sends {@link ServerMessage.PlayerPositions} now, from their encoded forms. */
    public void sendPositions(List<byte[]> encoded) {
        ServerMessage.PlayerPositions.write(encoded, immediate);
    }

    /** Sends a change to the world after its commit. Call it once this tick's record has been appended. */
    public void sendWhenSaved(ServerMessage message) {
        ServerMessage.CODEC.write(message, durable);
    }

    public void sendWhenSaved(byte[] encoded) {
        durable.raw(encoded);
    }

    /** Sends an answer that is made during the tick, and must not arrive before the changes that it speaks of. */
    public void sendAfterChanges(ServerMessage message) {
        afterChanges.add(message);
    }

    /** Whether the player is keeping up, so that what can wait or be left out may be sent too. */
    public boolean hasRoom() {
        return durable.size() + heldBytes.get() < MAX_BULK_BYTES && link.isWritable();
    }

    public boolean isReading() {
        return link.isWritable();
    }

    /** Sends the first frame, and adds the sending of the second to what is to be done after the commit. */
    public void flush(long tick, List<Runnable> afterCommit) {
        if (immediate.size() > 0) link.send(immediate.take());
        afterChanges.forEach(this::sendWhenSaved);
        afterChanges.clear();
        if (durable.size() == 0) return;
        // The first frame's writer is empty by now, and has room already.
        ServerMessage.CODEC.write(new ServerMessage.WorldTick(tick), immediate);
        byte[] frame = immediate.raw(durable.take()).take();
        if (heldBytes.addAndGet(frame.length) > MAX_HELD_BYTES) link.abort("too much is waiting for the disk");
        afterCommit.add(() -> {
            link.send(frame);
            heldBytes.addAndGet(-frame.length);
        });
    }
}
