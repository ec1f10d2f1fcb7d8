package isoterra.harness.parity;

import isoterra.harness.explain.Causes;
import isoterra.harness.golden.Golden;
import isoterra.harness.port.Port;
import isoterra.harness.port.PortRunner;
import isoterra.harness.value.HarnessException;
import isoterra.harness.value.Mismatch;
import isoterra.harness.value.Values;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Holds a port to a golden file. No JavaScript engine starts. */
final class Replay {
    private static final Duration LIMIT = Duration.ofSeconds(60);
    private static final String SOURCE = "the golden file";

    private Replay() {}

    static Result run(Golden golden, Port port, Function<List<Object>, String> command) {
        if (golden.cases().isEmpty()) throw new HarnessException("the golden file holds no cases");
        Result result = new Result(golden.name());
        result.engines.add(SOURCE);
        result.distinctOutputs = (int) golden.cases().stream()
                .mapToLong(each -> Values.fingerprint(each.output()))
                .distinct()
                .count();
        try (PortRunner runner = new PortRunner(port, golden.draws(), LIMIT)) {
            for (Golden.Case each : golden.cases()) {
                result.inputs++;
                Optional<Mismatch> mismatch = Mismatch.between(
                        each.output(), runner.results(List.of(each.input())).get(0));
                if (mismatch.isEmpty()) continue;
                result.difference = Optional.of(new Difference(each.input(), each.input(), SOURCE, mismatch.get()));
                result.cause = ((each.failedBefore() ? "This input has failed before. " : "")
                                + Causes.ofValues(mismatch.get()).orElse(""))
                        .strip();
                result.test = TextReport.test(port.source(each.input()), mismatch.get(), golden.draws());
                result.replay = command.apply(each.input());
                return result;
            }
        }
        if (result.distinctOutputs == 1 && result.inputs > 1)
            result.warnings.add("The output is constant: every case has the same.");
        return result;
    }
}
