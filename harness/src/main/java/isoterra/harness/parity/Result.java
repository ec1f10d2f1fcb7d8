package isoterra.harness.parity;

import isoterra.harness.audit.Finding;
import isoterra.harness.trace.Coverage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** What a comparison found. */
public final class Result {
    final String function;
    final List<String> engines = new ArrayList<>();
    final List<Finding> findings = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();
    /** By side: the reference, and the port. */
    final Map<String, Coverage> coverage = new LinkedHashMap<>();

    Optional<Difference> difference = Optional.empty();
    Supplier<List<DifferenceMap>> maps = List::of;
    String stage = "";
    String cause = "";
    String test = "";
    String replay = "";
    long seed;
    int inputs;
    int guidedInputs;
    int distinctOutputs;

    Result(String function) {
        this.function = function;
    }

    /** Returns the verdict. */
    public Verdict verdict() {
        if (findings.stream().anyMatch(finding -> !finding.harmless())) return Verdict.NOT_PORTABLE;
        return difference.isPresent() ? Verdict.DIFFERENCE : Verdict.NO_DIFFERENCE;
    }

    /** Returns whether the verdict is {@link Verdict#NO_DIFFERENCE}. */
    public boolean passed() {
        return verdict() == Verdict.NO_DIFFERENCE;
    }

    /** Returns the first difference, shrunk. */
    public Optional<Difference> difference() {
        return difference;
    }

    /** Returns how many inputs were compared, up to the first difference. */
    public int inputs() {
        return inputs;
    }

    /** Returns the reasons to trust a pass less, such as a constant output. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Returns the report, as lines of text. */
    public String report() {
        return TextReport.of(this);
    }

    /** Returns the report as JSON. */
    public String json() {
        return MachineReports.json(this);
    }

    /** Returns the report as JUnit XML. */
    public String junitXml() {
        return MachineReports.junitXml(this);
    }

    /** Returns the report as a page. For a difference it calls both sides again, to draw a map. */
    public String html() {
        return HtmlReport.of(this);
    }
}
