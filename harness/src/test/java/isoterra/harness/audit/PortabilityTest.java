package isoterra.harness.audit;

import static isoterra.harness.input.Domains.ints;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import isoterra.harness.engine.Engines;
import isoterra.harness.parity.Parity;
import isoterra.harness.parity.Result;
import isoterra.harness.parity.Verdict;
import isoterra.harness.port.JavaCode;
import isoterra.harness.script.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PortabilityTest {
    @TempDir
    Path folder;

    /** The columns are what the check blames, what the audit blames, and the script. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Math.cos        | Math.cos        | const M = Math; function f(x) { return M.cos(x) > 0.9999 ? 1 : 0; }
            Math.exp        | Math.exp        | const { exp } = Math; const T = [1, 2].map(exp); function f(x) { return T[x & 1]; }
            Math.log        | Math[...]       | function f(x) { return Math['l' + 'og'](x + 2); }
            the ** operator | the ** operator | function f(x) { x **= 2; return x; }
            Math.pow        | Math.pow        | function f(x) { return Math.pow(2, x & 7); }
            Math.sin        | Math.sin        | let t; function f(x) { t ??= Math.sin(1); return t + x; }
            Math.random     | Math.random     | const seed = Math.random(); function f(x) { return seed < 0.00001 ? 0 : x; }
            Date            | Date            | function f(x) { return new Date().getFullYear() > 2000 ? x : 0; }
            performance.now | performance.now | function f(x) { return x + performance.now(); }
            ``              | ``              | const began = Date.now(), id = Math.random(); console.log(began); function f(x) { return x; }
            ``              | ``              | var f; (function (math) { const w = 256, d = math.pow(w, 6); f = x => x / d; })(Math);
            ``              | ``              | function f(x) { return x / 2 ** 32 + Math.sqrt(x) + new Date(0).getTime() + Number(2n ** 3n); }
            ``              | ``              | const o = { sin: x => x }; function f(x) { return o.sin(x); } // Math.sin(x)
            ``              | Math.tan        | function unused(x) { return Math.tan(x); } function f(x) { return x; }
            """)
    void onlyWhatAResultDependsOnIsBlamed(String byCheck, String byAudit, String text) {
        try (Script js = Script.source("\n" + text, folder)) {
            Result result = Parity.of(js.function("f"), (Integer x) -> x)
                    .over(ints(0, 40))
                    .on(List.of(Engines.graal()))
                    .run();
            assertEquals(!byCheck.isEmpty(), result.verdict() == Verdict.NOT_PORTABLE, result.report());
            assertTrue(
                    byCheck.isEmpty() || result.report().contains("inline-source.js:2: " + byCheck), result.report());
            assertEquals(byAudit.isEmpty() ? List.of() : List.of(byAudit), blamed(ScriptAudit.of(js)));
        }
    }

    @Test
    void bytecodeIsAuditedWithItsLines() throws IOException {
        Path source = Files.writeString(folder.resolve("A.java"), """
                class A {
                    double f(double x) { return Math.sqrt(x) + StrictMath.sin(x) + new java.util.Random(1).nextInt(); }
                    java.util.function.DoubleUnaryOperator g = Math::cos;
                    long h() { return System.nanoTime() + new java.util.Random().nextInt(); }
                }
                """);
        try (JavaCode code = new JavaCode(source.toString(), List.of())) {
            List<Finding> findings = ClassAudit.of(code.classes());
            assertEquals(List.of("Math.cos", "System.nanoTime", "new Random()"), blamed(findings));
            assertTrue(findings.get(0).describe().startsWith("A.java:3: Math.cos"));
        }
    }

    private static List<String> blamed(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> !finding.harmless())
                .map(Finding::what)
                .toList();
    }
}
