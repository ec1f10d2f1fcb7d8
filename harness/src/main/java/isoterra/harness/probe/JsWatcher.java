package isoterra.harness.probe;

import isoterra.harness.script.JsFunction;
import isoterra.harness.script.Session;
import isoterra.harness.trace.Coverage;
import isoterra.harness.trace.Site;
import isoterra.harness.value.TypedArray;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Watches which branches a reference takes and what it calls that is not portable; see {@code watching.mjs}. */
public final class JsWatcher implements AutoCloseable {
    /**
     * A place that called something which is not portable.
     *
     * @param exact whether every engine must give these results, or they are constant integer powers
     * @param inputs some of the inputs that led there; none if it ran only while the script loaded
     */
    public record Use(int id, Site site, String name, boolean exact, List<Object> inputs) {}

    private final JsFunction function;
    private final JsSites sites;
    private final Session session;

    /** Loads an instrumented copy. */
    public JsWatcher(JsFunction function) {
        this.function = function;
        sites = new JsSites(function.script(), false);
        session = sites.open("watching.mjs", "0, []");
    }

    /** Returns the numbers that are written in the script. */
    public Collection<Double> literals() {
        return sites.literals;
    }

    /** Calls the function on each input. */
    public void watch(List<List<Object>> inputs) {
        session.each("watch", function.target(), inputs);
    }

    /** Returns the count of conditions and calls that {@link #watch} has run. */
    public long steps() {
        return ((Number) session.ask("steps").get(0)).longValue();
    }

    /** Returns the branches that {@link #watch} has taken. */
    public Coverage coverage() {
        byte[] flags = ((TypedArray) session.ask("taken").get(0)).bytes();
        BitSet taken = new BitSet();
        for (int i = 0; i < flags.length; i++) taken.set(i, flags[i] != 0);
        return Coverage.of(sites.conditions, taken);
    }

    /** Returns the uses so far. */
    public List<Use> uses() {
        List<Use> uses = new ArrayList<>();
        for (Object reply : session.ask("uses")) {
            List<Object> fields = new ArrayList<>(((Map<?, ?>) reply).values());
            int id = ((Number) fields.get(0)).intValue();
            uses.add(new Use(
                    id, sites.all.get(id), (String) fields.get(1), (Boolean) fields.get(2), List.copyOf((List<?>)
                            fields.get(3))));
        }
        return uses;
    }

    /** Returns the results of a freshly loaded copy in which some uses give other values; mode 0 changes nothing. */
    public List<Object> resultsWhenDisturbed(int mode, List<Use> uses, List<Object> inputs) {
        try (Session fresh = sites.open(
                "watching.mjs", mode + ", " + uses.stream().map(Use::id).toList())) {
            return fresh.each("call", function.target(), inputs);
        }
    }

    @Override
    public void close() {
        session.close();
    }
}
