package isoterra.harness.script;

import isoterra.harness.engine.JsEngine;
import isoterra.harness.value.HarnessException;
import isoterra.harness.value.Thrown;
import isoterra.harness.value.Wire;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Internal. A script that one engine has loaded; {@code driver.mjs} is the other end. */
public final class Session implements AutoCloseable {
    private static final int MAX_BATCH = 8192;

    private final JsEngine.Channel channel;
    private final Duration limit;
    private volatile boolean open = true;

    /** Loads {@code main.mjs} of these files. */
    public Session(JsEngine engine, Map<String, String> files, Duration limit) {
        this.limit = limit;
        try {
            Path folder = Files.createTempDirectory("isoterra-");
            try {
                for (Map.Entry<String, String> file : files.entrySet())
                    Files.writeString(folder.resolve(file.getKey()), file.getValue());
                channel = engine.start(folder.resolve("main.mjs"), limit);
            } finally {
                for (File file : Objects.requireNonNull(folder.toFile().listFiles())) Files.delete(file.toPath());
                Files.delete(folder);
            }
        } catch (IOException e) {
            throw new HarnessException("cannot write the script to a temporary folder: " + e.getMessage(), e);
        }
    }

    /** Sends one command of {@code driver.mjs}, and returns the values of its reply. */
    public synchronized List<Object> ask(Object... command) {
        byte[] request = Wire.encode(command);
        List<Object> reply;
        try {
            reply = Wire.decode(channel.exchange(request, limit));
        } catch (HarnessException e) {
            close();
            throw e;
        }
        if (reply.get(0) instanceof Thrown refusal) throw new HarnessException(refusal.message());
        return reply.subList(1, reply.size());
    }

    /** Sends a command that takes a function and inputs, until every input has its result. */
    public List<Object> each(String command, Map<String, Object> target, List<?> inputs) {
        List<Object> results = new ArrayList<>(inputs.size());
        int batch = MAX_BATCH;
        while (results.size() < inputs.size()) {
            int from = results.size();
            List<Object> part = ask(command, target, inputs.subList(from, Math.min(inputs.size(), from + batch)));
            results.addAll(part);
            // The driver cuts a slow batch short, so that the time limit is in effect one call's.
            batch = Math.min(MAX_BATCH, part.size() * 2);
        }
        return results;
    }

    boolean isOpen() {
        return open;
    }

    @Override
    public void close() {
        open = false;
        channel.close();
    }
}
