package isoterra.harness.probe;

import isoterra.harness.audit.ClassAudit;
import isoterra.harness.audit.Finding;
import isoterra.harness.port.Port;
import isoterra.harness.port.PortRunner;
import isoterra.harness.trace.Coverage;
import isoterra.harness.trace.Event;
import isoterra.harness.trace.Site;
import isoterra.harness.trace.Tracer;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Records the arithmetic and branches of a port, by loading an instrumented second copy of its classes. */
public final class JavaTracer implements Tracer, AutoCloseable {
    /** The jar or folder that holds the harness. */
    private static final String HARNESS = String.valueOf(Recorder.class.getResource("Recorder.class"))
            .replace("isoterra/harness/probe/Recorder.class", "");

    private final JavaInstrumenter instrumenter = new JavaInstrumenter();
    private final Recorder recorder = new Recorder();
    private final List<Finding> findings = new ArrayList<>();
    private final PortRunner runner;

    /** Throws {@link isoterra.harness.value.HarnessException} if the port cannot be copied. */
    public JavaTracer(Port port, int draws, Duration limit) {
        runner = new PortRunner(port.copy(parent -> new Loader(parent)), draws, limit);
    }

    @Override
    public List<List<Event>> trace(List<List<Object>> inputs) {
        return runner.each(inputs, input -> recorder.during(() -> runner.call(input), true));
    }

    /** Calls the port on each input, noting only its branches. */
    public void watch(List<List<Object>> inputs) {
        runner.each(inputs, input -> recorder.during(() -> runner.call(input), false));
    }

    /** Returns the branches taken so far. */
    public Coverage coverage() {
        return Coverage.of(instrumenter.conditions, recorder.taken);
    }

    /** Returns the constants of the classes loaded so far. */
    public Collection<Double> literals() {
        return instrumenter.literals;
    }

    /** Returns what is not portable in the classes loaded so far. */
    public List<Finding> findings() {
        return findings;
    }

    @Override
    public Site site(int id) {
        return instrumenter.sites.get(id);
    }

    @Override
    public void close() {
        runner.close();
    }

    /** Defines its own copy of every class but those of the platform, the harness and the test framework. */
    private final class Loader extends ClassLoader {
        Loader(ClassLoader original) {
            super(original);
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) return loaded;
            String resource = name.replace('.', '/') + ".class";
            boolean shared = Stream.of("org.graalvm.", "org.junit.", Recorder.class.getName())
                            .anyMatch(name::startsWith)
                    || String.valueOf(getParent().getResource(resource)).equals(HARNESS + resource);
            if (shared || getPlatformClassLoader().getResource(resource) != null) return super.loadClass(name, resolve);
            try (InputStream in = getParent().getResourceAsStream(resource)) {
                if (in == null) return super.loadClass(name, resolve);
                byte[] original = in.readAllBytes();
                findings.addAll(ClassAudit.ofClass(name, original));
                byte[] copy = instrumenter.instrument(original);
                return defineClass(name, copy, 0, copy.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }
}
