package isoterra.harness.parity;

import isoterra.harness.engine.Engines;
import isoterra.harness.engine.JsEngine;
import isoterra.harness.input.Domain;
import isoterra.harness.port.Port;
import isoterra.harness.port.PortRunner;
import isoterra.harness.script.JsFunction;
import isoterra.harness.value.HarnessException;
import isoterra.harness.value.Mismatch;
import isoterra.harness.value.Thrown;
import isoterra.harness.value.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One reference and one port, both unchanged, run side by side. Every verdict of equality is made here. */
final class Comparison implements AutoCloseable {
    private static final int MAX_SHRINK_STEPS = 200;

    final JsFunction reference;
    final Port port;
    private final List<JsEngine> engines;
    private final PortRunner runner;
    private final Set<Long> outputs = new HashSet<>();
    private int compared;
    private int cells = 1;

    Comparison(JsFunction reference, Port port, List<JsEngine> engines) {
        this.reference = reference;
        this.port = port;
        this.engines = engines;
        runner = new PortRunner(port, reference.draws(), reference.script().timeout());
    }

    int compared() {
        return compared;
    }

    int distinctOutputs() {
        return outputs.size();
    }

    /** Returns roughly how many values a result holds. */
    int cells() {
        return cells;
    }

    /** Compares inputs on every engine, and returns the first that differs. */
    Optional<Difference> first(List<List<Object>> inputs) {
        List<List<Object>> expected = engines.stream()
                .map(engine -> reference.callAll(engine, inputs))
                .toList();
        List<Object> actual = runner.results(inputs);
        for (int i = 0; i < inputs.size(); i++) {
            compared++;
            outputs.add(Values.fingerprint(expected.get(0).get(i)));
            if (i == 0) cells = Math.max(cells, Values.cells(expected.get(0).get(i)));
            for (int e = 0; e < engines.size(); e++) {
                Optional<Mismatch> mismatch = Mismatch.between(expected.get(e).get(i), actual.get(i));
                if (mismatch.isPresent())
                    return Optional.of(new Difference(
                            inputs.get(i), inputs.get(i), engines.get(e).name(), mismatch.get()));
            }
        }
        return Optional.empty();
    }

    /** Refuses a reference that throws whatever it is given: it cannot run here, which says nothing of the port. */
    void checkThatItRuns(JsEngine engine, List<List<Object>> inputs) {
        for (List<Object> input : inputs) {
            if (!(reference.callAll(engine, List.of(input)).get(0) instanceof Thrown)) return;
        }
        throw new HarnessException("the reference '" + reference.name() + "' fails on every input, on " + engine.name()
                + ": it "
                + Values.show(reference.callAll(engine, inputs.subList(0, 1)).get(0)));
    }

    List<Object> referenceResults(JsEngine engine, List<List<Object>> inputs) {
        return reference.callAll(engine, inputs);
    }

    List<Object> portResults(List<List<Object>> inputs) {
        return runner.results(inputs);
    }

    JsEngine engineOf(Difference difference) {
        return engines.stream()
                .filter(engine -> engine.name().equals(difference.engine()))
                .findFirst()
                .orElse(Engines.graal());
    }

    Optional<Mismatch> at(JsEngine engine, List<Object> input) {
        return Mismatch.between(
                reference.callAll(engine, List.of(input)).get(0),
                runner.results(List.of(input)).get(0));
    }

    /** Returns whether the same input, tried again, gives the same two values. */
    boolean repeats(Difference difference) {
        return at(engineOf(difference), difference.input())
                .map(Mismatch::describe)
                .equals(Optional.of(difference.mismatch().describe()));
    }

    /** Makes one argument after another plainer, for as long as a difference remains. */
    Difference shrink(Difference found, List<Domain> domains, int maxCalls) {
        JsEngine engine = engineOf(found);
        Difference best = found;
        int calls = 0;
        for (int step = 0, unchanged = 0; unchanged < domains.size() && step < MAX_SHRINK_STEPS; step++) {
            int position = step % domains.size();
            unchanged++;
            for (Object value : domains.get(position).simpler(best.input().get(position))) {
                if (calls++ == maxCalls) return best;
                List<Object> input = new ArrayList<>(best.input());
                input.set(position, value);
                Optional<Mismatch> mismatch = at(engine, input);
                if (mismatch.isEmpty()) continue;
                best = new Difference(List.copyOf(input), found.input(), found.engine(), mismatch.get());
                unchanged = 0;
                break;
            }
        }
        return best;
    }

    @Override
    public void close() {
        runner.close();
    }
}
