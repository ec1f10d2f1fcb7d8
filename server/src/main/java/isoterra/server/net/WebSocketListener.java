package isoterra.server.net;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.AdaptiveRecvByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import isoterra.protocol.link.Acceptor;
import isoterra.protocol.link.Address;
import isoterra.protocol.link.LinkHandler;
import isoterra.protocol.link.LinkLimits;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ScheduledExecutorService;

/** Accepts WebSocket links and page requests on one TCP port. One thread does all its I/O and makes every call. */
public final class WebSocketListener implements AutoCloseable {
    private static final int MAX_CONNECTIONS = 4_096;

    private final NetworkThread thread;
    private final Set<Channel> notUpgraded = new LinkedHashSet<>();
    private final TrafficCounter traffic = new TrafficCounter();
    private final Channel socket;

    /**
     * What a listener serves.
     *
     * @param origins the web origins, besides this host's own, whose pages may connect; {@code *} allows all
     */
    public record Options(Endpoint endpoint, LinkLimits limits, Pages pages, List<String> origins) {
        /** Answers every page request with one line. */
        public Options(Endpoint endpoint, LinkLimits limits, String greeting) {
            this(endpoint, limits, target -> new Pages.Text(200, greeting), List.of());
        }

        /** The same on plain WebSocket. */
        public Options(Address bind, LinkLimits limits, String greeting) {
            this(new Endpoint(bind), limits, greeting);
        }
    }

    /** Starts listening, or says why it cannot. */
    public WebSocketListener(Options options, Acceptor acceptor) throws IOException {
        // Where messages already wait on their way out, they must not wait on their way in too.
        thread = new NetworkThread("listener", options.limits().coalesceMillis() == 0);
        Address bind = options.endpoint().bind();
        ChannelFuture bound = new ServerBootstrap()
                .group(thread.loop)
                .channel(NioServerSocketChannel.class)
                // One small read for each connection in turn, so that a flood cannot keep the thread to itself.
                .childOption(
                        ChannelOption.RECVBUF_ALLOCATOR,
                        new AdaptiveRecvByteBufAllocator(64, 1024, 16_384).maxMessagesPerRead(1))
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        admit(channel, options, acceptor);
                    }
                })
                .bind(new InetSocketAddress(bind.host(), bind.port()))
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            thread.stop("could not listen");
            String why = bound.cause().getMessage() == null
                    ? "no such address"
                    : bound.cause().getMessage();
            throw new IOException("cannot listen on " + bind + ": " + why, bound.cause());
        }
        socket = bound.channel();
    }

    /** The port in use. */
    public int port() {
        return ((InetSocketAddress) socket.localAddress()).getPort();
    }

    public TrafficCounter traffic() {
        return traffic;
    }

    /** The thread that calls the handlers, for work that shares their state. Nothing on it may block. */
    public ScheduledExecutorService executor() {
        return thread.loop;
    }

    /** Closes every link, each with its {@link LinkHandler#onClose}. Not to be called from a handler. */
    @Override
    public void close() {
        if (thread.loop.isShuttingDown()) return;
        socket.close().awaitUninterruptibly();
        thread.stop("the server is stopping");
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do about a socket that fails to close.
    private void admit(Channel channel, Options options, Acceptor acceptor) {
        thread.connections.add(channel);
        notUpgraded.add(channel);
        channel.closeFuture().addListener(closed -> notUpgraded.remove(channel));
        channel.pipeline().addLast(traffic);
        TlsCertificate certificate = options.endpoint().certificate();
        if (certificate != null) channel.pipeline().addLast(certificate.newHandler(channel.alloc()));
        channel.pipeline()
                .addLast(new HttpServerCodec(), new HttpObjectAggregator(0))
                .addLast(new FirstRequest(options, link -> {
                    notUpgraded.remove(channel);
                    return acceptor.open(link);
                }));
        // The socket that has waited longest makes room, so idle ones cannot lock players out.
        if (thread.connections.size() > MAX_CONNECTIONS)
            notUpgraded.iterator().next().close();
    }
}
