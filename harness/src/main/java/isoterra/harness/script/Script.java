package isoterra.harness.script;

import isoterra.harness.engine.JsEngine;
import isoterra.harness.value.HarnessException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A JavaScript reference. Each engine loads it once, on first use, and keeps it until it is closed. */
public final class Script implements AutoCloseable {
    private final Path file;
    private final Map<JsEngine, Session> sessions = new ConcurrentHashMap<>();
    private volatile Duration timeout = Duration.ofSeconds(120);

    private Script(Path file) {
        this.file = file;
    }

    /** Returns the script in a file. */
    public static Script load(Path file) {
        if (!Files.isRegularFile(file)) throw new HarnessException("no such file: " + file);
        return new Script(file);
    }

    /** Sets how long loading, or one call, may take before it counts as an endless loop. The default is 120 s. */
    public Script timeout(Duration limit) {
        timeout = limit;
        return this;
    }

    /** Returns the limit for one call. */
    public Duration timeout() {
        return timeout;
    }

    /** Returns an exported function, or with dots in the name, a method of an exported object. */
    public JsFunction function(String name) {
        return new JsFunction(this, name);
    }

    Session session(JsEngine engine) {
        String entry = "import * as root from \"" + file.toAbsolutePath().toUri()
                + "\";\nimport { serving } from './driver.mjs';\nexport const serve = serving(root);\n";
        return sessions.computeIfAbsent(engine, key -> new Session(key, Map.of("main.mjs", entry), timeout));
    }

    /** Stops the engines that hold this script. A later call loads it again. */
    @Override
    public void close() {
        sessions.values().forEach(Session::close);
        sessions.clear();
    }
}
