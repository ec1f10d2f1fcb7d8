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
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandler;
import isoterra.protocol.link.Acceptor;
import isoterra.protocol.link.Address;
import isoterra.protocol.link.Dialler;
import isoterra.protocol.link.LinkLimits;
import java.io.IOException;
import java.net.URI;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Dials WebSocket servers. One thread serves all its links, however many, and makes every call. */
@SuppressWarnings("FutureReturnValueIgnored") // Every failure reaches Attempt.fail.
public final class WebSocketDialler implements Dialler, AutoCloseable {
    private final NetworkThread thread = new NetworkThread("dialler", false);
    private final LinkLimits limits;
    private final Supplier<SslContextBuilder> trust;
    private @Nullable SslContext tls;

    /** For {@code wss://} it trusts the authorities that Java does. */
    public WebSocketDialler(LinkLimits limits) {
        this(limits, SslContextBuilder::forClient);
    }

    WebSocketDialler(LinkLimits limits, Supplier<SslContextBuilder> trust) {
        this.limits = limits;
        this.trust = trust;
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
                        protected void initChannel(Channel channel) throws SSLException {
                            thread.connections.add(channel);
                            if (address.tls()) channel.pipeline().addLast(tlsFor(channel));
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

        /** It checks the certificate and that it is for this host. */
        private SslHandler tlsFor(Channel channel) throws SSLException {
            if (tls == null)
                tls = trust.get().endpointIdentificationAlgorithm("HTTPS").build();
            SslHandler handler = tls.newHandler(channel.alloc(), address.host(), address.port());
            handler.setHandshakeTimeoutMillis(0); // The whole attempt has a deadline.
            handler.handshakeFuture().addListener(done -> {
                if (!done.isSuccess()) fail(channel, explainTls(done.cause()));
            });
            return handler;
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, FullHttpResponse response) {
            if (settled) return;
            handshaker.finishHandshake(context.channel(), response);
            settled = true;
            context.pipeline().remove(this);
            WebSocketLink.open(context.channel(), address, limits, true, opened);
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            fail(context.channel(), hungUp());
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            fail(context.channel(), cause instanceof IOException ? hungUp() : "it is not a game server");
        }

        private String hungUp() {
            return "the server hung up" + (address.tls() ? "" : "; if it uses TLS, put wss:// before its address");
        }

        private void fail(Channel channel, String why) {
            if (settled) return;
            settled = true;
            channel.close();
            failed.accept(new IOException("cannot connect to " + address + ": " + why));
        }
    }

    private static String explainTls(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof CertificateException) {
                return "its certificate is not one that Java trusts for this host (" + innermost(cause) + ")";
            }
        }
        return "it does not answer in TLS; try the address without wss://";
    }

    private static String innermost(Throwable failure) {
        return failure.getCause() == null ? String.valueOf(failure.getMessage()) : innermost(failure.getCause());
    }

    /** Netty writes header names in lower case, which Craft Survival's server takes for a page request. */
    private static final class ExactCaseHandshaker extends WebSocketClientHandshaker13 {
        ExactCaseHandshaker(Address address, int maxMessageBytes) {
            // The URI only supplies the path: java.net.URI cannot hold every host name, so Host is set below.
            super(pathOf(address), WebSocketVersion.V13, null, false, hostHeader(address), maxMessageBytes);
        }

        private static HttpHeaders hostHeader(Address address) {
            return new DefaultHttpHeaders().set("Host", address.authority());
        }

        private static URI pathOf(Address address) {
            return URI.create("ws://host" + (address.path().isEmpty() ? "/" : address.path()));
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
