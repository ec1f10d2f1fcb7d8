package isoterra.server.net;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import isoterra.protocol.link.Acceptor;
import isoterra.protocol.link.Address;
import isoterra.protocol.link.Link;
import isoterra.protocol.link.LinkHandler;
import isoterra.protocol.link.LinkLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A link on an upgraded channel. Senders fill a batch under this object's lock; the channel's thread writes it. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close shows as the end of the channel.
final class WebSocketLink extends SimpleChannelInboundHandler<WebSocketFrame> implements Link {
    private static final int CLOSE_MILLIS = 3_000;
    private static final int MAX_HEADER_BYTES = 10;
    // A message this large is worth a system call of its own, and waits for no other.
    private static final int BULK_BYTES = 64 * 1024;
    // What encryption adds to a short message. The buffer grows if that is not enough.
    private static final int ENCODER_BYTES = 16;
    // What Netty keeps for each write of its own, so that a flood of tiny pongs meets the bound too.
    private static final int WRITE_OVERHEAD_BYTES = 256;

    private final Channel channel;
    private final LinkLimits limits;
    private final boolean dialled;
    private final Address peer;
    private @Nullable LinkHandler handler;

    private List<byte[]> batch = new ArrayList<>();

    /** The encoder of each message of the batch, as far as the last that has one. The relay's messages have none. */
    private List<UnaryOperator<byte[]>> encoders = List.of();

    private int batchBytes;
    private long queuedBytes;
    private boolean wasFull;
    private volatile @Nullable String endReason;

    private WebSocketLink(Channel channel, Address peer, LinkLimits limits, boolean dialled) {
        this.channel = channel;
        this.limits = limits;
        this.dialled = dialled;
        this.peer = peer;
    }

    /** Makes a link of a channel whose handshake is done, and hands it over. */
    static WebSocketLink open(Channel channel, Address peer, LinkLimits limits, boolean dialled, Acceptor acceptor) {
        WebSocketLink link = new WebSocketLink(channel, peer, limits, dialled);
        // A failed write must not discard what the peer sent before it left; the read that follows ends the channel.
        channel.config().setAutoClose(false);
        channel.pipeline().addLast(new WebSocketFrameAggregator(limits.maxMessageBytes()), link);
        link.handler = acceptor.open(link);
        return link;
    }

    @Override
    public synchronized void send(byte[] message) {
        enqueue(message);
    }

    @Override
    public synchronized void send(byte[] message, UnaryOperator<byte[]> encoder) {
        if (!enqueue(message)) return;
        if (encoders.isEmpty()) encoders = new ArrayList<>(2);
        while (encoders.size() < batch.size() - 1) encoders.add(UnaryOperator.identity());
        encoders.add(encoder);
    }

    private boolean enqueue(byte[] message) {
        int bytes = MAX_HEADER_BYTES + message.length;
        if (!reserve(bytes)) return false;
        if (bytes >= BULK_BYTES) later(this::writeBatch, 0);
        else if (batch.isEmpty()) later(this::writeBatch, limits.coalesceMillis());
        batch.add(message);
        batchBytes += bytes;
        return true;
    }

    @Override
    public synchronized boolean isWritable() {
        return endReason == null && !wasFull;
    }

    @Override
    public void setReading(boolean reading) {
        channel.config().setAutoRead(reading);
    }

    @Override
    public synchronized void close(String reason) {
        if (endReason != null) return;
        endReason = reason;
        later(channel::close, CLOSE_MILLIS);
        later(this::writeClose, 0);
    }

    @Override
    public synchronized void abort(String reason) {
        if (endReason == null) endReason = reason;
        later(channel::close, 0);
    }

    @Override
    public Address peer() {
        return peer;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
        if (frame instanceof BinaryWebSocketFrame) {
            if (handler != null) handler.onMessage(ByteBufUtil.getBytes(frame.content()));
        } else if (frame instanceof PingWebSocketFrame) {
            pong(frame.content());
        } else if (frame instanceof CloseWebSocketFrame) {
            close("the other side closed the connection");
            channel.eventLoop()
                    .execute(() ->
                            channel.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(ChannelFutureListener.CLOSE));
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        abort(cause.getMessage() == null ? cause.toString() : cause.getMessage());
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        String reason;
        synchronized (this) {
            reason = endReason == null ? "the connection ended" : endReason;
            endReason = reason;
        }
        if (handler != null) handler.onClose(reason);
    }

    private synchronized boolean reserve(int bytes) {
        if (endReason != null) return false;
        if (queuedBytes + bytes > limits.maxQueuedBytes()) {
            abort("the other side is not reading what it is sent");
            return false;
        }
        queuedBytes += bytes;
        wasFull |= queuedBytes >= limits.writableBytes();
        return true;
    }

    private void release(int bytes) {
        synchronized (this) {
            queuedBytes -= bytes;
            if (!wasFull || queuedBytes > limits.writableBytes() / 2) return;
            wasFull = false;
        }
        if (handler != null && endReason == null) handler.onWritable();
    }

    private void pong(ByteBuf payload) {
        int bytes = WRITE_OVERHEAD_BYTES + payload.readableBytes();
        if (!reserve(bytes)) return;
        writeBatch();
        channel.writeAndFlush(new PongWebSocketFrame(payload.copy())).addListener(done -> release(bytes));
    }

    // The socket stays open until the peer answers or hangs up: closing it with unread input would reset the
    // connection, and the peer could lose our last messages.
    private void writeClose() {
        writeBatch();
        channel.writeAndFlush(new CloseWebSocketFrame(WebSocketCloseStatus.NORMAL_CLOSURE))
                .addListener(done -> {
                    if (!dialled) ((SocketChannel) channel).shutdownOutput();
                });
        setReading(true);
    }

    private void writeBatch() {
        List<byte[]> messages;
        List<UnaryOperator<byte[]>> encodings;
        int bytes;
        synchronized (this) {
            if (batch.isEmpty()) return;
            messages = batch;
            bytes = batchBytes;
            batch = new ArrayList<>(Math.min(messages.size(), 256));
            batchBytes = 0;
            encodings = encoders;
            encoders = List.of();
        }
        for (int i = 0; i < encodings.size(); i++)
            messages.set(i, encodings.get(i).apply(messages.get(i)));
        ByteBuf last = Unpooled.EMPTY_BUFFER;
        if (dialled) {
            for (byte[] message : messages) channel.write(new BinaryWebSocketFrame(Unpooled.wrappedBuffer(message)));
        } else {
            last = unmaskedFrames(messages, channel.alloc().directBuffer(bytes + ENCODER_BYTES * encodings.size()));
        }
        channel.writeAndFlush(last).addListener(done -> release(bytes));
    }

    // A server fans out hundreds of thousands of tiny messages a second. Netty's encoder would give each its own
    // buffer, promise and I/O vector, so they are framed side by side in one buffer, which the encoder lets through.
    private static ByteBuf unmaskedFrames(List<byte[]> messages, ByteBuf frames) {
        for (byte[] message : messages) {
            if (message.length < 126) frames.writeShort(0x8200 | message.length);
            else if (message.length < 65_536) frames.writeShort(0x8200 | 126).writeShort(message.length);
            else frames.writeShort(0x8200 | 127).writeLong(message.length);
            frames.writeBytes(message);
        }
        return frames;
    }

    private void later(Runnable task, int delayMillis) {
        try {
            if (delayMillis == 0) channel.eventLoop().execute(task);
            else channel.eventLoop().schedule(task, delayMillis, MILLISECONDS);
        } catch (RejectedExecutionException stopped) {
            // The network has shut down and closed the channel with it.
        }
    }
}
