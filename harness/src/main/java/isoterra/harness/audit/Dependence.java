package isoterra.harness.audit;

import isoterra.harness.probe.JsWatcher;
import isoterra.harness.value.HarnessException;
import isoterra.harness.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Decides whether a function's results depend on the calls that are not portable, by loading it again with those calls
 * giving other values. A table of sines built at load time is caught that way, and a library's unused call of
 * {@code Math.random} is let through.
 */
public final class Dependence {
    private static final int MODES = 3;
    private static final int MAX_SINGLED_OUT = 8;

    private final JsWatcher watcher;
    private final List<Object> inputs;
    private final List<Long> undisturbed;

    private Dependence(JsWatcher watcher, List<Object> inputs) {
        this.watcher = watcher;
        this.inputs = inputs;
        undisturbed = results(0, List.of());
    }

    /** Judges each use that the watcher has seen, on the inputs that led to it and on a sample of others. */
    public static List<Finding> judge(JsWatcher watcher, List<List<Object>> sample) {
        List<JsWatcher.Use> uses = watcher.uses();
        List<JsWatcher.Use> suspects = uses.stream().filter(use -> !use.exact()).toList();
        List<JsWatcher.Use> guilty = suspects.isEmpty()
                ? List.of()
                : new Dependence(
                                watcher,
                                Stream.concat(
                                                suspects.stream()
                                                        .flatMap(use -> use.inputs().stream()
                                                                .limit(sample.size())),
                                                sample.stream())
                                        .distinct()
                                        .toList())
                        .blame(suspects);
        List<Finding> findings = new ArrayList<>();
        for (JsWatcher.Use use : uses) {
            Finding finding = Hazards.inScript(use.site().file(), use.site().line(), use.name());
            findings.add(
                    guilty.contains(use)
                            ? finding
                            : Hazards.excused(
                                    finding,
                                    use.exact() ? Hazards.EXACT : "ran, but no result changed when its value did."));
        }
        return findings.stream().distinct().toList();
    }

    private List<JsWatcher.Use> blame(List<JsWatcher.Use> suspects) {
        if (!matter(suspects)) return List.of();
        if (suspects.size() == 1 || suspects.size() > MAX_SINGLED_OUT) return suspects;
        List<JsWatcher.Use> alone =
                suspects.stream().filter(use -> matter(List.of(use))).toList();
        return alone.isEmpty() ? suspects : alone;
    }

    private boolean matter(List<JsWatcher.Use> uses) {
        return IntStream.rangeClosed(1, MODES).anyMatch(mode -> {
            try {
                return !results(mode, uses).equals(undisturbed);
            } catch (HarnessException e) {
                // It no longer loads or ends, which is a change too.
                return true;
            }
        });
    }

    private List<Long> results(int mode, List<JsWatcher.Use> uses) {
        return watcher.resultsWhenDisturbed(mode, uses, inputs).stream()
                .map(Values::fingerprint)
                .toList();
    }
}
