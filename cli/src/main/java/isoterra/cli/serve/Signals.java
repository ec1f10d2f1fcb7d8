package isoterra.cli.serve;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Turns SIGINT and SIGTERM into an orderly stop. With a shutdown hook the exit status would be 130 or 143 whether or
 * not the world was saved, which is the one thing that a service manager needs to know.
 */
final class Signals {
    private final CompletableFuture<Boolean> received = new CompletableFuture<>();

    private Signals() {}

    /** From now on the signals no longer end the process. */
    static Signals catchStop() {
        Signals signals = new Signals();
        try {
            // sun.misc.Signal is in every JDK, but javac hides it from code that is compiled for a release.
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
            Object handler = Proxy.newProxyInstance(
                    Signals.class.getClassLoader(),
                    new Class<?>[] {handlerType},
                    (proxy, method, arguments) -> signals.received.complete(true));
            for (String name : List.of("INT", "TERM")) {
                signal.getMethod("handle", signal, handlerType)
                        .invoke(null, signal.getConstructor(String.class).newInstance(name), handler);
            }
            // Or a shell would freeze a server that it runs in the background, as soon as the console is read.
            if (!System.getProperty("os.name").startsWith("Windows")) {
                signal.getMethod("handle", signal, handlerType)
                        .invoke(
                                null,
                                signal.getConstructor(String.class).newInstance("TTIN"),
                                handlerType.getField("SIG_IGN").get(null));
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("this Java cannot catch signals", e);
        }
        return signals;
    }

    /** Closes a server when a signal comes, or now if one has. Whoever awaits the server hears of any failure. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void then(AutoCloseable server) {
        received.thenRun(() -> {
            try {
                server.close();
            } catch (Exception reportedByAwait) {
                // The command's own thread prints it and sets the exit status.
            }
        });
    }
}
