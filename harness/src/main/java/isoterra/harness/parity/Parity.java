package isoterra.harness.parity;

import isoterra.harness.engine.Engines;
import isoterra.harness.engine.JsEngine;
import isoterra.harness.golden.Golden;
import isoterra.harness.input.Domain;
import isoterra.harness.port.ArrayPort;
import isoterra.harness.port.LambdaPort;
import isoterra.harness.port.Port;
import isoterra.harness.script.JsFunction;
import isoterra.harness.script.Reference;
import isoterra.harness.value.HarnessException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * Compares a JavaScript function, or a {@link Golden} file of its results, with a Java port, bit for bit.
 *
 * <pre>{@code
 * try (Script js = Script.load(Path.of("web/terrain.js"))) {
 *     Parity.of(js.function("height"), Terrain::height).over(coordinate(3e7), coordinate(3e7)).verify();
 * }
 * }</pre>
 */
public final class Parity {
    private static final int MAX_INPUTS = 5_000_000;
    private static final double MAX_BUDGET = 50;

    final Reference reference;
    final Port port;
    final List<List<Object>> explicit = new ArrayList<>();
    final Map<String, Parity> stages = new LinkedHashMap<>();
    List<Domain> domains = List.of();
    List<JsEngine> engines = Engines.standard();
    OptionalInt count = OptionalInt.empty();
    long seed = 1;
    double budget = 1;
    boolean guided = true;
    boolean audited = true;
    boolean checksArity = true;
    /** Whether it only compares, with no probes and no second pass in shuffled order. */
    boolean plain;

    Optional<Path> recording = Optional.empty();
    Function<List<Object>, String> replay = input -> "";

    private Parity(Reference reference, Port port) {
        this.reference = reference;
        this.port = port;
    }

    /** Starts a comparison with a port of one argument. */
    public static <A> Parity of(Reference reference, Ports.Function1<A> port) {
        return ofPort(reference, new LambdaPort(port, Ports.Function1.class));
    }

    /** Starts a comparison with a port of two arguments. */
    public static <A, B> Parity of(Reference reference, Ports.Function2<A, B> port) {
        return ofPort(reference, new LambdaPort(port, Ports.Function2.class));
    }

    /** Starts a comparison with a port of three arguments. */
    public static <A, B, C> Parity of(Reference reference, Ports.Function3<A, B, C> port) {
        return ofPort(reference, new LambdaPort(port, Ports.Function3.class));
    }

    /** Starts a comparison with a port of four arguments. */
    public static <A, B, C, D> Parity of(Reference reference, Ports.Function4<A, B, C, D> port) {
        return ofPort(reference, new LambdaPort(port, Ports.Function4.class));
    }

    /** Starts a comparison with a port of five arguments. */
    public static <A, B, C, D, E> Parity of(Reference reference, Ports.Function5<A, B, C, D, E> port) {
        return ofPort(reference, new LambdaPort(port, Ports.Function5.class));
    }

    /** Starts a comparison with a port of six arguments. */
    public static <A, B, C, D, E, F> Parity of(Reference reference, Ports.Function6<A, B, C, D, E, F> port) {
        return ofPort(reference, new LambdaPort(port, Ports.Function6.class));
    }

    /** Internal. Starts a comparison with a port that the command has found by name. */
    public static Parity ofPort(Reference reference, Port port) {
        return new Parity(reference, port);
    }

    /**
     * Starts a plain comparison of a port that takes its arguments as an array. It has no guided search, audit or
     * coverage, and so suits a gate of many checks that chooses its own inputs.
     */
    public static Parity ofNumbers(JsFunction reference, Function<double[], Object> port) {
        Parity parity = new Parity(reference, new ArrayPort(port))
                .guided(false)
                .audited(false)
                .anyArity();
        parity.plain = true;
        return parity;
    }

    /** Sets the domain of each argument. */
    public Parity over(Domain... domains) {
        this.domains = List.of(domains);
        return this;
    }

    /** Sets the engines that run the reference. The default is GraalJS, and Node.js if it is present. */
    public Parity on(List<JsEngine> engines) {
        if (engines.isEmpty()) throw new HarnessException("a comparison needs an engine");
        this.engines = engines.stream().distinct().toList();
        return this;
    }

    /** Sets how many inputs are drawn, besides those of the guided search. By default a costly function gets fewer. */
    public Parity inputs(int count) {
        if (count < 0 || count > MAX_INPUTS)
            throw new HarnessException("the count of inputs must be in 0.." + MAX_INPUTS);
        this.count = OptionalInt.of(count);
        return this;
    }

    /** Multiplies the work that is spent. It counts operations and not time, so load cannot change a verdict. */
    public Parity budget(double factor) {
        if (!(factor > 0 && factor <= MAX_BUDGET))
            throw new HarnessException("the budget must be above 0 and at most " + (int) MAX_BUDGET);
        budget = factor;
        return this;
    }

    /** Sets the seed of the inputs and the search. The default is 1. */
    public Parity seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** Turns the guided search on or off. Without it, inputs come from edge values, literals and chance. */
    public Parity guided(boolean on) {
        guided = on;
        return this;
    }

    /** Turns the portability verdict on or off. */
    public Parity audited(boolean on) {
        audited = on;
        return this;
    }

    /** Allows a reference that is declared with another count of parameters, such as optional ones. */
    public Parity anyArity() {
        checksArity = false;
        return this;
    }

    /** Adds an input that is tried before all others. */
    public Parity example(Object... arguments) {
        explicit.add(List.of(arguments));
        return this;
    }

    /** Adds inputs of numbers that are tried before all others. */
    public Parity including(List<double[]> inputs) {
        inputs.forEach(input -> example(Arrays.stream(input).boxed().toArray()));
        return this;
    }

    /**
     * Adds a step on the way to the result: two functions of the same arguments, as {@code Parity.of(js, java)}. Stages
     * are compared on every input, and a report names the first that differs.
     */
    public Parity stage(String name, Parity functions) {
        if (!(reference instanceof JsFunction && functions.reference instanceof JsFunction))
            throw new HarnessException("stages need JavaScript functions");
        stages.put(name, functions);
        return this;
    }

    /**
     * Writes the reference's results to a golden file. A failure is added to the file and stays there, and is tried
     * first from then on. Nothing is written for a reference that is not portable.
     */
    public Parity record(Path file) {
        recording = Optional.of(file);
        return this;
    }

    /** Sets the command that a report gives for replaying a difference, from its shrunk input. */
    public Parity replayCommand(Function<List<Object>, String> command) {
        replay = command;
        return this;
    }

    /** Runs the comparison, and throws an {@link AssertionError} with the report unless it passes. Else it prints the report. */
    public Result verify() {
        Result result = run();
        if (!result.passed()) throw new AssertionError(result.report());
        if (!plain) System.out.print(result.report());
        return result;
    }

    /** Runs the comparison and returns what it found. Throws {@link HarnessException} if it cannot run. */
    public Result run() {
        if (reference instanceof Golden golden) return Replay.run(golden, port, replay);
        try (Check check = new Check(this, (JsFunction) reference)) {
            return check.run();
        }
    }
}
