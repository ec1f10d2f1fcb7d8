package isoterra.harness.parity;

import isoterra.harness.engine.JsEngine;
import isoterra.harness.explain.Causes;
import isoterra.harness.golden.Golden;
import isoterra.harness.input.Domain;
import isoterra.harness.input.Inputs;
import isoterra.harness.script.JsFunction;
import isoterra.harness.search.Search;
import isoterra.harness.value.HarnessException;
import isoterra.harness.value.Mismatch;
import isoterra.harness.value.Thrown;
import isoterra.harness.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of a {@link Parity} against live engines: which inputs, in what order, and what is made of the outcome. */
final class Check implements AutoCloseable {
    /** The conditions and calls of the reference that drawn inputs may cost, and guided ones again. */
    private static final double STEPS = 400_000;

    private static final int MAX_DRAWN = 30_000;
    private static final int MAX_GUIDED = 20_000;
    private static final int MIN_INPUTS = 12;
    private static final int SAMPLE = 16;
    private static final int MAX_BATCH = 4096;
    private static final int MAX_BATCH_CELLS = 4 << 20;
    private static final int RECORDED_CELLS = 100_000;

    private final Parity settings;
    private final JsFunction reference;
    private final Result result;
    private final Comparison whole;
    /** In order, with the whole function last, under the empty name. */
    private final Map<String, Comparison> stages = new LinkedHashMap<>();

    private final List<List<Object>> tried = new ArrayList<>();
    private final Set<List<Object>> seen = new HashSet<>();
    private List<List<Object>> boundaries = List.of();
    private @Nullable Probes probes;
    private Optional<Difference> found = Optional.empty();
    private String foundIn = "";
    private int batch = 1;

    Check(Parity settings, JsFunction reference) {
        this.settings = settings;
        this.reference = reference;
        result = new Result(reference.name());
        settings.stages.forEach((name, stage) ->
                stages.put(name, new Comparison((JsFunction) stage.reference, stage.port, settings.engines)));
        whole = new Comparison(reference, settings.port, settings.engines);
        stages.put("", whole);
    }

    Result run() {
        Optional<Golden> earlier = settings.recording.flatMap(file -> Golden.readIfPresent(file, reference));
        List<List<Object>> given = Stream.concat(
                        earlier.stream().flatMap(golden -> golden.failures().stream()), settings.explicit.stream())
                .toList();
        boolean draws = settings.count.orElse(settings.domains.isEmpty() && !given.isEmpty() ? 0 : 1) > 0;
        if (!draws && given.isEmpty()) throw new HarnessException("a comparison needs at least one input");
        List<List<Object>> sample = draws
                ? Inputs.uniform(settings.seed, SAMPLE, settings.domains)
                : given.subList(0, Math.min(SAMPLE, given.size()));
        double affordable = prepare(sample, draws);

        List<Domain> domains = settings.domains.stream()
                .map(domain -> probes == null ? domain : probes.withLiterals(domain))
                .toList();
        int count = !draws
                ? 0
                : settings.count.orElse((int) Math.max(MIN_INPUTS, Math.min(affordable, MAX_DRAWN) * settings.budget));
        Optional<List<List<Object>>> everyInput =
                settings.plain || !draws ? Optional.empty() : Inputs.all(settings.count.orElse(count * 3), domains);
        List<List<Object>> drawn = everyInput.orElseGet(() -> Inputs.generate(settings.seed, count, domains));
        compare(given);
        compare(drawn.subList(0, drawn.size() / 10));
        if (draws && everyInput.isEmpty() && settings.guided && probes != null)
            guide(probes, domains, (int) Math.max(MIN_INPUTS, Math.min(affordable, MAX_GUIDED) * settings.budget));
        compare(drawn.subList(drawn.size() / 10, drawn.size()));
        result.inputs = Math.max(1, whole.compared());
        result.distinctOutputs = whole.distinctOutputs();
        int few = (int) Math.max(4, Math.min(256, affordable / 8));
        if (found.isEmpty() && !settings.plain && draws) compareShuffled(few);

        found.ifPresent(difference ->
                explain(difference, domains, (int) Math.max(MIN_INPUTS, Math.min(affordable, 2000))));
        conclude(few);
        if (result.verdict() != Verdict.NOT_PORTABLE)
            settings.recording.ifPresent(
                    file -> record(earlier.orElse(Golden.empty(reference)), few).write(file));
        return result;
    }

    /** Makes sure that both sides can be called, and returns how many inputs the reference's cost allows. */
    private double prepare(List<List<Object>> sample, boolean draws) {
        if (settings.plain) return Math.max(settings.count.orElse(MAX_DRAWN), 300);
        for (Comparison stage : stages.values()) {
            if (settings.checksArity) stage.reference.checkArity(settings.engines.get(0), sample.get(0));
            stage.port.source(sample.get(0));
        }
        probes = new Probes(reference, settings.port, result);
        // The real sides go first, so that an endless loop meets the plain time limit.
        compare(sample.subList(0, 1));
        if (draws && found.isPresent() && found.get().mismatch().reference() instanceof Thrown)
            whole.checkThatItRuns(whole.engineOf(found.get()), sample);
        if (draws) compare(sample.subList(1, 3));
        return STEPS / (probes.cost(sample) + 2 + whole.cells() / 4.0) / stages.size();
    }

    private boolean isSettled() {
        // A call that is not portable outranks a difference, and may lie behind a branch that is still to be found.
        return found.isPresent() && !(settings.audited && probes != null && probes.mayBeUnportable());
    }

    private void compare(List<List<Object>> offered) {
        List<List<Object>> inputs = offered.stream()
                .filter(input -> seen.add(input) || settings.plain)
                .toList();
        for (int from = 0; from < inputs.size() && !isSettled(); ) {
            List<List<Object>> part = inputs.subList(from, Math.min(inputs.size(), from + batch));
            tried.addAll(part);
            from += part.size();
            for (Map.Entry<String, Comparison> stage : stages.entrySet()) {
                if (found.isPresent()) break;
                found = stage.getValue().first(part);
                foundIn = stage.getKey();
            }
            batch = Math.max(1, Math.min(Math.min(batch * 4, MAX_BATCH), MAX_BATCH_CELLS / whole.cells()));
        }
    }

    private void guide(Probes sides, List<Domain> domains, int maxInputs) {
        if (isSettled()) return;
        Search search = new Search(domains, sides.tracers(), settings.seed, settings.budget, maxInputs);
        while (search.hasNext() && !isSettled()) {
            int before = whole.compared();
            compare(search.next());
            result.guidedInputs += whole.compared() - before;
        }
        boundaries = search.firstHits();
    }

    /** A cache or a reused buffer shows only when calls come again, or in another order. */
    private void compareShuffled(int count) {
        List<List<Object>> again = new ArrayList<>(tried.subList(0, Math.min(count, tried.size())));
        again.add(again.get(0));
        Collections.shuffle(again, new Random(settings.seed));
        found = whole.first(again);
        foundIn = "";
    }

    private void explain(Difference first, List<Domain> domains, int maxCalls) {
        Comparison where = stages.getOrDefault(foundIn, whole);
        boolean repeats = where.repeats(first);
        Difference shrunk =
                repeats && domains.size() == first.input().size() ? where.shrink(first, domains, maxCalls) : first;
        JsEngine engine = where.engineOf(shrunk);
        for (Map.Entry<String, Comparison> stage : stages.entrySet()) {
            if (stage.getKey().equals(foundIn) || !repeats) break;
            Optional<Mismatch> earlier = stage.getValue().at(engine, shrunk.input());
            if (earlier.isEmpty()) continue;
            shrunk = new Difference(shrunk.input(), first.input(), first.engine(), earlier.get());
            where = stage.getValue();
            foundIn = stage.getKey();
            break;
        }
        Difference difference = shrunk;
        Comparison sides = where;
        result.difference = Optional.of(difference);
        if (stages.size() > 1) result.stage = foundIn.isEmpty() ? "the result itself; every stage agrees" : foundIn;
        result.replay = settings.replay.apply(difference.input());
        result.maps =
                () -> DifferenceMap.around(difference, sides.reference, sides.port, engine, settings.domains, maxCalls);
        if (!repeats) {
            result.cause =
                    "The same input gives another result the next time: one side keeps state between calls, or reads a clock or chance.";
            return;
        }
        result.test =
                TextReport.test(sides.port.source(difference.input()), difference.mismatch(), sides.reference.draws());
        List<String> agreeing = settings.engines.stream()
                .filter(other -> !other.equals(engine)
                        && sides.at(other, difference.input()).isEmpty())
                .map(JsEngine::name)
                .toList();
        result.cause = !agreeing.isEmpty()
                ? "The engines disagree with each other: the port matches " + String.join(" and ", agreeing) + "."
                : Causes.ofValues(difference.mismatch())
                        .or(() -> probes == null ? Optional.empty() : probes.cause(difference))
                        .orElse("");
    }

    private void conclude(int few) {
        result.seed = settings.seed;
        settings.engines.forEach(engine -> result.engines.add(engine.version()));
        if (found.isEmpty() && result.distinctOutputs == 1 && result.inputs > 1) {
            result.warnings.add("The output is constant: every input gave "
                    + Values.show(whole.referenceResults(settings.engines.get(0), tried.subList(0, 1))
                            .get(0)) + ". Check the ranges and the function.");
        }
        if (probes == null) return;
        probes.watch(
                Stream.concat(boundaries.stream().filter(seen::contains), tried.stream())
                        .toList(),
                !isSettled());
        if (found.isEmpty()) probes.noteCoverage();
        if (settings.audited) probes.judgePortability(tried.subList(0, Math.min(few, tried.size())));
        if (result.verdict() == Verdict.NOT_PORTABLE) result.cause = "";
    }

    private Golden record(Golden earlier, int few) {
        JsEngine engine = settings.engines.get(0);
        List<List<Object>> failures = Stream.concat(
                        earlier.failures().stream(), result.difference.stream().map(Difference::input))
                .distinct()
                .toList();
        int each = Math.max(1, Math.min(few, RECORDED_CELLS / whole.cells() / 3));
        List<List<Object>> others = found.isPresent()
                ? earlier.cases().stream().map(Golden.Case::input).toList()
                : Stream.of(
                                tried.stream().limit(each),
                                boundaries.stream().limit(each),
                                tried.stream().skip(Math.max(0, tried.size() - each)))
                        .flatMap(part -> part)
                        .toList();
        return Golden.empty(reference)
                .with(failures, whole.referenceResults(engine, failures), true)
                .with(others, whole.referenceResults(engine, others), false);
    }

    @Override
    public void close() {
        stages.values().forEach(Comparison::close);
        if (probes != null) probes.close();
    }
}
