package isoterra.harness.audit;

import java.util.Set;

/** The names that are not portable, and what to do about each. */
final class Hazards {
    /** Approximated in both languages. */
    static final Set<String> APPROXIMATED = Set.of(
            "acos", "acosh", "asin", "asinh", "atan", "atan2", "atanh", "cbrt", "cos", "cosh", "exp", "expm1", "hypot",
            "log", "log10", "log1p", "log2", "pow", "sin", "sinh", "tan", "tanh");

    static final String CHANCE = "differs on every run. Pass in a seeded generator.";
    static final String CLOCK = "reads the clock. Pass the time in as an argument.";
    static final String LOCALE = "depends on the machine's locale or time zone. Use the form that does not.";
    static final String EXACT = "is exact here, and harmless.";

    private static final String TWINS =
            " from portable-math.js in JavaScript and isoterra.gen.portable.PortableMath in Java.";

    private Hazards() {}

    /** Returns the remedy for a function of {@code Math}, or for {@code **}. */
    static String approximated(String name) {
        return "is implementation-approximated: engines and processors differ in its last bits. "
                + switch (name) {
                    case "sin", "cos", "atan2", "exp", "log" -> "Use " + name + TWINS;
                    case "pow", "**" -> "For a whole or half exponent, multiply and use sqrt; else use pow" + TWINS;
                    case "hypot" -> "Use Math.sqrt(x * x + y * y) on both sides.";
                    case "tan" -> "Use sin(x) / cos(x)" + TWINS;
                    case "atan", "asin", "acos" -> "Build it on atan2" + TWINS;
                    case "cbrt" -> "Use pow(x, 1 / 3)" + TWINS;
                    case "log2" -> "For integers use 31 - Math.clz32(n); else build it on log" + TWINS;
                    default -> "Build it on exp and log" + TWINS;
                };
    }

    /** Returns a finding from a name as {@code watching.mjs} has it. */
    static Finding inScript(String file, int line, String name) {
        if (name.equals("**")) return new Finding(file, line, "the ** operator", approximated(name), false);
        if (APPROXIMATED.contains(name)) return new Finding(file, line, "Math." + name, approximated(name), false);
        if (name.equals("random")) return new Finding(file, line, "Math.random", CHANCE, false);
        if (name.startsWith("Date") || name.endsWith(".now") || name.equals("hrtime"))
            return new Finding(file, line, name, CLOCK, false);
        return new Finding(file, line, name, name.contains("andom") ? CHANCE : LOCALE, false);
    }

    static Finding excused(Finding finding, String reason) {
        return new Finding(finding.file(), finding.line(), finding.what(), reason, true);
    }
}
