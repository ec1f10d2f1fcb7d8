package isoterra.harness.parity;

import isoterra.harness.engine.Engines;
import isoterra.harness.engine.JsEngine;
import isoterra.harness.input.Domain;
import isoterra.harness.input.Inputs;
import isoterra.harness.script.JsFunction;
import isoterra.harness.value.HarnessException;
import isoterra.harness.value.Mismatch;
import isoterra.harness.value.Thrown;
import isoterra.harness.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Compares a JavaScript function with its Java port, bit for bit.
 *
 * <pre>{@code
 * Parity.ofNumbers(js.function("height"), a -> height(a[0], a[1])).over(coordinate(3e7), coordinate(3e7)).verify();
 * }</pre>
 */
public final class Parity {
    private final JsFunction reference;
    private final Function<double[], Object> port;
    private final List<List<Object>> explicit = new ArrayList<>();
    private List<Domain> domains = List.of();
    private List<JsEngine> engines = Engines.standard();
    private int count = 20_000;
    private long seed = 1;
    private Function<List<Object>, String> replay = input -> "";

    private Parity(JsFunction reference, Function<double[], Object> port) {
        this.reference = reference;
        this.port = port;
    }

    /**
     * Starts a plain comparison of a port that takes its arguments as an array: no guided search and no audit. The
     * port returns a number, string, boolean, array, list, map or record.
     */
    public static Parity ofNumbers(JsFunction reference, Function<double[], Object> port) {
        return new Parity(reference, port);
    }

    /** Sets the domain of each argument. */
    public Parity over(Domain... domains) {
        this.domains = List.of(domains);
        return this;
    }

    /** Sets the engines that run the reference. The default is GraalJS, and Node.js if it is present. */
    public Parity on(List<JsEngine> engines) {
        this.engines = List.copyOf(engines);
        return this;
    }

    /** Sets how many inputs are drawn from the domains. */
    public Parity inputs(int count) {
        this.count = count;
        return this;
    }

    /** Sets the seed of the inputs. The default is 1. */
    public Parity seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** Adds inputs that are tried before all others. */
    public Parity including(List<double[]> inputs) {
        inputs.forEach(input -> explicit.add(
                Arrays.stream(input).<Object>mapToObj(Double::valueOf).toList()));
        return this;
    }

    /** Sets the command that a report gives for replaying a difference, from its shrunk input. */
    public Parity replayCommand(Function<List<Object>, String> command) {
        replay = command;
        return this;
    }

    /** Runs the comparison, and throws an {@link AssertionError} with the report unless it passes. */
    public Result verify() {
        Result result = run();
        if (!result.passed()) throw new AssertionError(result.report());
        return result;
    }

    /** Runs the comparison and returns what it found. Throws {@link HarnessException} if it cannot run. */
    public Result run() {
        List<List<Object>> inputs = new ArrayList<>(explicit);
        inputs.addAll(Inputs.generate(seed, count, domains));
        if (inputs.isEmpty() || engines.isEmpty())
            throw new HarnessException("a comparison needs an input and an engine");
        for (int from = 0; from < inputs.size(); from += 1024) {
            for (JsEngine engine : engines) {
                Optional<Difference> found = first(engine, inputs.subList(from, Math.min(inputs.size(), from + 1024)));
                if (found.isEmpty()) continue;
                Difference shrunk = shrink(engine, found.get());
                String text = "%s(%s)%s differs on %s\n%s  replay     %s\n"
                        .formatted(
                                reference.name(),
                                Values.showAll(shrunk.input()),
                                shrunk.mismatch().path(),
                                engine.version(),
                                shrunk.mismatch().describe(),
                                replay.apply(shrunk.input()));
                return new Result(Optional.of(shrunk), from, text);
            }
        }
        return new Result(
                Optional.empty(),
                inputs.size(),
                reference.name() + ": no difference in " + inputs.size() + " inputs\n");
    }

    private Optional<Difference> first(JsEngine engine, List<List<Object>> inputs) {
        List<Object> expected = reference.callAll(engine, inputs);
        for (int i = 0; i < inputs.size(); i++) {
            Object actual;
            try {
                actual = Values.snapshot(port.apply(Inputs.toDoubles(inputs.get(i))));
            } catch (RuntimeException e) {
                actual = new Thrown(e.toString());
            }
            Optional<Mismatch> mismatch = Mismatch.between(expected.get(i), actual);
            if (mismatch.isPresent())
                return Optional.of(new Difference(inputs.get(i), inputs.get(i), engine.name(), mismatch.get()));
        }
        return Optional.empty();
    }

    private Difference shrink(JsEngine engine, Difference found) {
        Difference best = found;
        int tries = 0;
        for (boolean moved = true; moved && tries < 300; ) {
            moved = false;
            for (int i = 0; i < domains.size(); i++) {
                for (Object value : domains.get(i).simpler(best.input().get(i))) {
                    List<Object> input = new ArrayList<>(best.input());
                    input.set(i, value);
                    tries++;
                    Optional<Difference> next = first(engine, List.of(input));
                    if (next.isEmpty()) continue;
                    best = next.get();
                    moved = true;
                    break;
                }
            }
        }
        return new Difference(best.input(), found.input(), best.engine(), best.mismatch());
    }
}
