package isoterra.harness.engine;

import isoterra.harness.value.HarnessException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HexFormat;
import java.util.concurrent.Callable;

/** An engine's process. Requests and replies are lines of hex, which every engine's shell can read and print. */
final class ProcessChannel implements JsEngine.Channel {
    /** Begins a reply; all other lines are the script's or the engine's own output. */
    private static final String MARK = "@isoterra ";

    private static final int KEPT_OUTPUT = 1500;
    private static final Duration START_ALLOWANCE = Duration.ofSeconds(20);

    private final String title;
    private final Process process;
    private final BufferedReader replies;
    private final Watchdog watchdog;
    private final Thread killer;

    ProcessChannel(String title, Process process, Duration limit) {
        this.title = title;
        this.process = process;
        replies = process.inputReader(StandardCharsets.UTF_8);
        watchdog = new Watchdog("the script, on " + title + ",");
        // A process in an endless loop would not notice that its input has closed.
        killer = new Thread(process::destroyForcibly);
        Runtime.getRuntime().addShutdownHook(killer);
        guarded(this::reply, limit.plus(START_ALLOWANCE));
    }

    @Override
    public byte[] exchange(byte[] request, Duration limit) {
        return guarded(
                () -> {
                    OutputStream requests = process.getOutputStream();
                    requests.write((HexFormat.of().formatHex(request) + "\n").getBytes(StandardCharsets.US_ASCII));
                    requests.flush();
                    return reply();
                },
                limit);
    }

    private byte[] guarded(Callable<byte[]> task, Duration limit) {
        try {
            return watchdog.run(task, limit, process::destroyForcibly);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private byte[] reply() throws IOException {
        StringBuilder output = new StringBuilder();
        for (String line = replies.readLine(); line != null; line = replies.readLine()) {
            if (line.startsWith(MARK)) return HexFormat.of().parseHex(line, MARK.length(), line.length());
            if (!line.isBlank() && output.length() < KEPT_OUTPUT)
                output.append("\n  ").append(line, 0, Math.min(line.length(), 200));
        }
        if (output.indexOf("out of memory") >= 0)
            throw new HarnessException("the script ran out of memory on " + title);
        throw new HarnessException(title + " stopped while it ran the script" + output);
    }

    @Override
    public void close() {
        process.destroyForcibly();
        watchdog.close();
        Runtime.getRuntime().removeShutdownHook(killer);
    }
}
