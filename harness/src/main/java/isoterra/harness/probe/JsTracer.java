package isoterra.harness.probe;

import isoterra.harness.script.JsFunction;
import isoterra.harness.script.Session;
import isoterra.harness.trace.Event;
import isoterra.harness.trace.Op;
import isoterra.harness.trace.Site;
import isoterra.harness.trace.Tracer;
import isoterra.harness.value.TypedArray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Records the arithmetic of a reference, on GraalJS; {@code tracing.mjs} is the other half. */
public final class JsTracer implements Tracer, AutoCloseable {
    private static final int WORDS_PER_EVENT = 6;

    private final JsFunction function;
    private final JsSites sites;
    private final Session session;
    private final List<Op> ops;

    /** Loads an instrumented copy. */
    public JsTracer(JsFunction function) {
        this.function = function;
        sites = new JsSites(function.script(), true);
        session = sites.open("tracing.mjs", String.valueOf(MAX_EVENTS));
        ops = session.ask("ops").stream().map(name -> Op.valueOf((String) name)).toList();
    }

    @Override
    public List<List<Event>> trace(List<List<Object>> inputs) {
        return session.each("trace", function.target(), inputs).stream()
                .map(this::events)
                .toList();
    }

    private List<Event> events(Object reply) {
        // The log, and then the tables that it reads.
        List<?> arrays = reply instanceof List<?> list ? list : List.of();
        List<List<Long>> tables = new ArrayList<>();
        for (Object table : arrays)
            tables.add(
                    tables.isEmpty()
                            ? List.of()
                            : Arrays.stream(((TypedArray) table).doubles())
                                    .mapToObj(Op::raw)
                                    .toList());
        double[] log = arrays.isEmpty() ? new double[0] : ((TypedArray) arrays.get(0)).doubles();
        List<Event> events = new ArrayList<>();
        for (int i = 0; i < log.length; i += WORDS_PER_EVENT) {
            Op op = ops.get((int) log[i + 1]);
            int bits = op.takesReal() || op.givesReal() ? 64 : 32;
            events.add(new Event(
                    (int) log[i],
                    op,
                    bits,
                    true,
                    Op.raw(log[i + 2]),
                    Op.raw(log[i + 3]),
                    Op.raw(log[i + 4]),
                    tables.get((int) log[i + 5])));
        }
        return events;
    }

    @Override
    public Site site(int id) {
        return sites.all.get(id);
    }

    @Override
    public void close() {
        session.close();
    }
}
