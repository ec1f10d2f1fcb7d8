package isoterra.server.net;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketClientHandshaker13;
import io.netty.handler.codec.http.websocketx.WebSocketVersion;
import java.io.IOException;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;

/** Dials WebSocket servers. One thread serves all its links, however many, and makes every call. */
@SuppressWarnings("FutureReturnValueIgnored") // Every failure reaches Attempt.fail.
public final class WebSocketDialler implements Dialler, AutoCloseable {
    private final NetworkThread thread = new NetworkThread("dialler");
    private final LinkLimits limits;

    public WebSocketDialler(LinkLimits limits) {
        this.limits = limits;
    }

    @Override
    public void dial(Address address, Acceptor opened, Consumer<IOException> failed) {
        Attempt attempt = new Attempt(address, opened, failed);
        thread.loop.execute(attempt::start);
    }

    /** The thread that calls the handlers, for work that shares their state. Nothing on it may block. */
    public ScheduledExecutorService executor() {
        return thread.loop;
    }

    /** Closes every link, after a moment to send its queue. Not to be called from a handler. */
    @Override
    public void close() {
        if (!thread.loop.isShuttingDown()) thread.stop("the client is stopping");
    }

    private final class Attempt extends SimpleChannelInboundHandler<FullHttpResponse> {
        private final Address address;
        private final Acceptor opened;
        private final Consumer<IOException> failed;
        private final ExactCaseHandshaker handshaker;
        private boolean settled;

        Attempt(Address address, Acceptor opened, Consumer<IOException> failed) {
            this.address = address;
            this.opened = opened;
            this.failed = failed;
            this.handshaker = new ExactCaseHandshaker(address, limits.maxMessageBytes());
        }

        void start() {
            var connecting = new Bootstrap()
                    .group(thread.loop)
                    .channel(NioSocketChannel.class)
                    .handler(new ChannelInitializer<>() {
                        @Override
                        protected void initChannel(Channel channel) {
                            thread.connections.add(channel);
                            channel.pipeline()
                                    .addLast(new HttpClientCodec(), new HttpObjectAggregator(8_192), Attempt.this);
                        }
                    })
                    .connect(address.host(), address.port());
            Channel channel = connecting.channel();
            connecting.addListener(done -> {
                if (done.isSuccess()) handshaker.handshake(channel);
                else if (done.cause() instanceof UnknownHostException) fail(channel, "no such host");
                else fail(channel, String.valueOf(done.cause().getMessage()).replaceFirst(": .*", ""));
            });
            thread.loop.schedule(() -> fail(channel, "no answer in time"), limits.handshakeMillis(), MILLISECONDS);
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, FullHttpResponse response) {
            if (settled) return;
            handshaker.finishHandshake(context.channel(), response);
            settled = true;
            context.pipeline().remove(this);
            WebSocketLink.open(context.channel(), limits, true, opened);
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            fail(context.channel(), "the server hung up");
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            fail(context.channel(), cause instanceof IOException ? "the server hung up" : "it is not a game server");
        }

        private void fail(Channel channel, String why) {
            if (settled) return;
            settled = true;
            channel.close();
            failed.accept(new IOException("cannot connect to " + address + ": " + why));
        }
    }

    /** Netty writes header names in lower case, which Craft Survival's server takes for a page request. */
    private static final class ExactCaseHandshaker extends WebSocketClientHandshaker13 {
        ExactCaseHandshaker(Address address, int maxMessageBytes) {
            // The URI only supplies the path: java.net.URI cannot hold every host name, so Host is set below.
            super(URI.create("ws://host/"), WebSocketVersion.V13, null, false, hostHeader(address), maxMessageBytes);
        }

        private static HttpHeaders hostHeader(Address address) {
            return new DefaultHttpHeaders().set("Host", address.toString());
        }

        @Override
        protected FullHttpRequest newHandshakeRequest() {
            FullHttpRequest request = super.newHandshakeRequest();
            request.headers().remove("Origin");
            for (String name : List.of("Upgrade", "Connection", "Sec-WebSocket-Key", "Sec-WebSocket-Version")) {
                request.headers().set(name, request.headers().get(name));
            }
            return request;
        }
    }
}
