package isoterra.harness.parity;

import isoterra.harness.audit.Dependence;
import isoterra.harness.audit.Finding;
import isoterra.harness.audit.ScriptAudit;
import isoterra.harness.explain.Causes;
import isoterra.harness.input.Domain;
import isoterra.harness.port.Port;
import isoterra.harness.probe.JavaTracer;
import isoterra.harness.probe.JsTracer;
import isoterra.harness.probe.JsWatcher;
import isoterra.harness.script.JsFunction;
import isoterra.harness.trace.Tracer;
import isoterra.harness.value.HarnessException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The instrumented copies of both sides, and all that is learnt from them. */
final class Probes implements AutoCloseable {
    private static final int MAX_LITERALS = 100;
    private static final long CHEAP_STEPS = 2000;
    private static final int WATCH_BATCH = 1024;

    private final JsFunction reference;
    private final Result result;
    private final JsWatcher watcher;
    private final List<Finding> mentions;
    private @Nullable JavaTracer javaTracer;
    private @Nullable JsTracer jsTracer;

    Probes(JsFunction reference, Port port, Result result) {
        this.reference = reference;
        this.result = result;
        mentions = ScriptAudit.mentions(reference.script()).stream()
                .filter(finding -> !finding.harmless())
                .toList();
        watcher = new JsWatcher(reference);
        try {
            javaTracer = new JavaTracer(
                    port, reference.draws(), reference.script().timeout().multipliedBy(2));
        } catch (HarnessException e) {
            result.warnings.add(
                    "Only the reference guides the search. The port cannot be traced: " + e.getMessage() + ".");
        }
    }

    /** Returns the mean count of conditions and calls that the reference runs for an input. */
    double cost(List<List<Object>> sample) {
        int calls = 0;
        do {
            watcher.watch(sample.subList(calls, ++calls));
        } while (calls < sample.size() && watcher.steps() < CHEAP_STEPS * sample.size());
        if (javaTracer != null) javaTracer.watch(sample.subList(0, calls));
        return (double) watcher.steps() / calls;
    }

    /** Returns a domain with the numbers that are written in either side among its edges. */
    Domain withLiterals(Domain domain) {
        Stream<Double> inPort = javaTracer == null
                ? Stream.empty()
                : javaTracer.literals().stream().limit(MAX_LITERALS);
        return domain.withEdges(Stream.concat(watcher.literals().stream().limit(MAX_LITERALS), inPort)
                .flatMap(value -> Stream.of(value, -value))
                .distinct()
                .mapToDouble(Double::doubleValue)
                .toArray());
    }

    List<Tracer> tracers() {
        if (jsTracer == null) jsTracer = new JsTracer(reference);
        List<Tracer> tracers = new ArrayList<>(List.of(jsTracer));
        if (javaTracer != null) tracers.add(javaTracer);
        return tracers;
    }

    /** Returns whether the script's text names anything that is not portable. */
    boolean mayBeUnportable() {
        return !mentions.isEmpty();
    }

    Optional<String> cause(Difference difference) {
        List<Tracer> sides = tracers();
        return sides.size() < 2
                ? Optional.empty()
                : new Causes(sides.get(0), sides.get(1), difference.input()).ofTraces(difference.mismatch());
    }

    /** Runs inputs until every branch has been taken, or they are all used. */
    void watch(List<List<Object>> inputs, boolean allOfThem) {
        for (int from = 0; from < inputs.size(); from += WATCH_BATCH) {
            List<List<Object>> batch = inputs.subList(from, Math.min(inputs.size(), from + WATCH_BATCH));
            if (from == 0 || (allOfThem && !watcher.coverage().missed().isEmpty())) watcher.watch(batch);
            if (allOfThem
                    && javaTracer != null
                    && (from == 0 || !javaTracer.coverage().missed().isEmpty())) javaTracer.watch(batch);
        }
    }

    void noteCoverage() {
        result.coverage.put("reference", watcher.coverage());
        if (javaTracer != null) result.coverage.put("port", javaTracer.coverage());
    }

    void judgePortability(List<List<Object>> sample) {
        result.findings.addAll(Dependence.judge(watcher, sample));
        if (result.verdict() == Verdict.NOT_PORTABLE) return;
        List<String> unreached = mentions.stream()
                .filter(mention ->
                        result.findings.stream().noneMatch(seen -> seen.what().equals(mention.what())))
                .map(mention -> mention.what() + " (" + mention.file() + ":" + mention.line() + ")")
                .toList();
        if (!unreached.isEmpty()) {
            result.warnings.add("No input was seen to reach "
                    + String.join(", ", unreached.subList(0, Math.min(3, unreached.size())))
                    + (unreached.size() > 3 ? " and " + (unreached.size() - 3) + " more" : "")
                    + ", which would not be portable.");
        }
        if (javaTracer == null) return;
        javaTracer.findings().stream()
                .filter(finding -> !finding.harmless())
                .limit(3)
                .forEach(finding -> result.warnings.add("In the port's classes, " + finding.describe()));
    }

    @Override
    public void close() {
        watcher.close();
        if (jsTracer != null) jsTracer.close();
        if (javaTracer != null) javaTracer.close();
    }
}
