package isoterra.server.net;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;

/** One event loop and the connections on it. */
final class NetworkThread {
    final EventLoop loop;
    final ChannelGroup connections;

    NetworkThread(String name) {
        loop = new MultiThreadIoEventLoopGroup(1, new DefaultThreadFactory(name, true), NioIoHandler.newFactory())
                .next();
        connections = new DefaultChannelGroup(loop);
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
