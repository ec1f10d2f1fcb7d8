package isoterra.server.net;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SelectStrategy;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.IntSupplier;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.nio.channels.spi.SelectorProvider;
import java.util.concurrent.locks.LockSupport;

/** One event loop and the connections on it. */
final class NetworkThread {
    // With this many connections, the thread lets packets gather for a moment each time that it runs out of work.
    private static final int MANY_CONNECTIONS = 100;
    private static final long GATHERING_NANOS = 2_000_000;

    final EventLoop loop;
    final ChannelGroup connections;

    /** One that {@code gathers} reads a crowd's packets up to 2 ms late. */
    NetworkThread(String name, boolean gathers) {
        IoHandlerFactory io = gathers
                ? NioIoHandler.newFactory(SelectorProvider.provider(), () -> this::gatherThenSelect)
                : NioIoHandler.newFactory();
        loop = new MultiThreadIoEventLoopGroup(1, new DefaultThreadFactory(name, true), io).next();
        connections = new DefaultChannelGroup(loop);
    }

    /** Waking for each packet of hundreds of players costs more than reading it, and takes the core from the tick. */
    private int gatherThenSelect(IntSupplier selectNow, boolean hasTasks) throws Exception {
        if (hasTasks) return selectNow.get();
        if (connections.size() >= MANY_CONNECTIONS) LockSupport.parkNanos(GATHERING_NANOS);
        return SelectStrategy.SELECT;
    }

    /** Gives every link a moment to send its queue, then ends the thread. Call it from another thread. */
    void stop(String reason) {
        for (Channel channel : connections) {
            WebSocketLink link = channel.pipeline().get(WebSocketLink.class);
            if (link != null) link.close(reason);
            else channel.close().awaitUninterruptibly();
        }
        connections.newCloseFuture().awaitUninterruptibly(1, SECONDS);
        connections.close().awaitUninterruptibly();
        loop.parent().shutdownGracefully(0, 2, SECONDS).awaitUninterruptibly();
    }
}
