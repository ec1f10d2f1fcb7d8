package isoterra.harness.parity;

import isoterra.harness.audit.Finding;
import isoterra.harness.trace.Coverage;
import isoterra.harness.value.Mismatch;
import isoterra.harness.value.Thrown;
import isoterra.harness.value.Values;
import java.math.BigInteger;
import java.util.List;

/** A result as lines for a person. */
final class TextReport {
    private static final int MAX_LISTED = 8;

    private TextReport() {}

    static String headline(Result result) {
        return switch (result.verdict()) {
            case NOT_PORTABLE -> result.function + ": the reference is not portable";
            case DIFFERENCE -> result.function + ": the port differs from the reference";
            case NO_DIFFERENCE ->
                result.function + ": no difference in " + result.inputs + (result.inputs == 1 ? " input" : " inputs");
        };
    }

    static String of(Result result) {
        StringBuilder out = new StringBuilder(headline(result)).append('\n');
        result.findings.stream()
                .filter(finding -> !finding.harmless())
                .forEach(finding -> line(out, "because", finding.describe()));
        if (result.verdict() == Verdict.NOT_PORTABLE) {
            out.append(
                    result.difference.isPresent()
                            ? "The port also differs:\n"
                            : "The port agreed on " + result.inputs
                                    + " inputs here, which another engine or run need not.\n");
        }
        result.difference.ifPresent(difference -> difference(out, result, difference));
        line(out, "against", String.join(", ", result.engines));
        if (result.passed()) {
            line(out, "outputs", result.distinctOutputs + " distinct");
            if (result.guidedInputs > 0)
                line(out, "search", result.guidedInputs + " inputs were guided, from seed " + result.seed);
            result.coverage.forEach((side, coverage) -> coverage(out, side, coverage));
        }
        result.findings.stream()
                .filter(Finding::harmless)
                .limit(MAX_LISTED)
                .forEach(finding -> line(out, "note", finding.describe()));
        result.warnings.forEach(warning -> line(out, "warning", warning));
        if (!result.test.isEmpty() && result.verdict() == Verdict.DIFFERENCE)
            out.append("A test to paste:\n").append(result.test.indent(4));
        return out.toString();
    }

    private static void difference(StringBuilder out, Result result, Difference difference) {
        line(out, "input", result.function + "(" + Values.showAll(difference.input()) + ")");
        line(out, "stage", result.stage);
        String path = difference.mismatch().path();
        line(out, "first at", path.isEmpty() ? "" : "result" + path);
        out.append(difference.mismatch().describe());
        line(out, "likely", result.cause);
        line(
                out,
                "found",
                "as input " + result.inputs + ", on " + difference.engine()
                        + (difference.found().equals(difference.input())
                                ? ""
                                : ", and shrunk from (" + Values.showAll(difference.found()) + ")"));
        line(out, "replay", result.replay);
    }

    private static void coverage(StringBuilder out, String side, Coverage coverage) {
        List<String> missed = coverage.missed();
        line(
                out,
                "branches",
                coverage.branches() == 0
                        ? "the " + side + " has none"
                        : missed.isEmpty()
                                ? "all " + coverage.branches() + " of the " + side + " were reached"
                                : "in the " + side + ", some were never reached:");
        missed.stream().distinct().limit(MAX_LISTED).forEach(branch -> line(out, "", "  " + branch));
        if (missed.size() > MAX_LISTED) line(out, "", "  " + missed.size() + " in all; the JSON report lists them");
    }

    private static void line(StringBuilder out, String label, String text) {
        if (!text.isEmpty()) out.append(String.format("  %-10s %s\n", label, text));
    }

    /** Returns a JUnit test that fails until the port is mended, or nothing if no value can be expected. */
    static String test(String call, Mismatch mismatch, int draws) {
        Object expected = mismatch.reference();
        if (call.isEmpty() || expected instanceof Thrown) return "";
        String actual = call + mismatch.path().replaceAll("\\.(?!length$)(\\w+)", ".$1()");
        String before = "";
        if (draws > 0) {
            if (!mismatch.path().matches("\\[\\d+]")) return "";
            int dot = call.lastIndexOf(").");
            actual = "generator" + (dot < 0 ? ".getAsDouble()" : call.substring(dot + 1));
            before = "    var generator = %s;\n    for (int i = 0; i < %s; i++) %s;\n"
                    .formatted(
                            dot < 0 ? call : call.substring(0, dot + 1),
                            mismatch.path().replaceAll("\\D", ""),
                            actual);
        }
        if (!mismatch.path().matches("(\\[\\d+]|\\.\\w+)*")) return "";
        String assertion;
        if (expected instanceof BigInteger)
            assertion = "assertEquals(\"%s\", String.valueOf(%s));".formatted(expected, actual);
        else if (expected instanceof Number number)
            assertion = "assertEquals(Double.longBitsToDouble(0x%sL), (double) %s); // %s"
                    .formatted(Values.hex(number.doubleValue()), actual, Values.show(number));
        else if (expected instanceof String || expected instanceof Boolean)
            assertion = "assertEquals(%s, %s);".formatted(Values.show(expected), actual);
        else return "";
        return "@Test\nvoid matchesTheReference() {\n" + before + "    " + assertion + "\n}\n";
    }
}
