package isoterra.harness.parity;

import static isoterra.harness.input.Domains.bigints;
import static isoterra.harness.input.Domains.coordinate;
import static isoterra.harness.input.Domains.ints;
import static isoterra.harness.input.Domains.strings;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import isoterra.harness.script.Script;
import isoterra.harness.value.HarnessException;
import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import sample.Ported;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ParityTest {
    private final Script js = Script.source("""
            export const scaled = (x, k) => x * 0.37 + k;
            export const beach = (x, k) => (scaled(x, k) >= 12.3456 ? 1 : 0);
            export const chunk = x => ({ blocks: Uint8Array.from({ length: 64 }, (_, i) => i * 7 + x), top: x });
            export function generator(seed) { let s = seed.length; return () => (s = (s * 1103515245 + 12345) % 2147483648); }
            export const mix = s => BigInt.asIntN(64, s * 0x9e3779b97f4a7c15n);
            export const cliff = x => (x > 1e9 ? 2 : 1);
            export const same = x => x;
            export const broken = x => x.no.such;
            """, Path.of(""));

    @AfterAll
    void close() {
        js.close();
    }

    private static void assertSays(String part, String text) {
        assertTrue(text.contains(part), text);
    }

    @Test
    void aMethodReferenceIsGuidedAndExplained() {
        AssertionError error = assertThrows(
                AssertionError.class,
                () -> Parity.of(js.function("beach"), Ported::beach)
                        .over(coordinate(1e4), ints(-99, 99))
                        .verify());
        for (String part : List.of("0x3ff0000000000000", "exactly 12.3456", "Ported.java:", "(double) Ported.beach("))
            assertSays(part, error.getMessage());
    }

    @Test
    void aPassSaysHowMuchWasSeen() {
        Result result = Parity.of(js.function("cliff"), (Double x) -> 1)
                .over(coordinate(10))
                .budget(0.05)
                .verify();
        for (String part : List.of(
                "no difference in " + result.inputs() + " inputs",
                "1 distinct",
                "x > 1e9 was never true",
                "The output is constant")) {
            assertSays(part, result.report());
        }
    }

    @Test
    void aChunkNamesItsFirstDifferingCell() {
        Result result = Parity.of(js.function("chunk"), Ported::chunk)
                .over(ints(-20, 20))
                .run();
        assertEquals(".blocks[17]", result.difference().orElseThrow().mismatch().path());
        assertSays("<b>1 of 64</b> differ", result.html());
    }

    @Test
    void aGeneratorNamesItsFirstDifferingDraw() {
        Result result = Parity.of(js.function("generator").draws(10), Ported::generator)
                .over(strings())
                .run();
        assertEquals(List.of(""), result.difference().orElseThrow().input());
        assertEquals("[2]", result.difference().orElseThrow().mismatch().path());
    }

    @Test
    void largeSeedsAreComparedExactly() {
        Parity.of(js.function("mix"), (Long seed) -> seed * 0x9e3779b97f4a7c15L)
                .over(bigints())
                .inputs(300)
                .verify();
        assertFalse(Parity.of(js.function("mix"), (Long seed) -> seed * 0x9e3779b97f4a7c15L | 1)
                .over(bigints())
                .example(BigInteger.TWO)
                .inputs(0)
                .run()
                .passed());
    }

    @Test
    void aPortThatRemembersIsCaughtInShuffledOrder() {
        boolean[] seen = new boolean[10];
        Result result = Parity.of(js.function("same"), (Integer x) -> {
                    boolean again = seen[x];
                    seen[x] = true;
                    return again ? -1 : x;
                })
                .over(ints(0, 9))
                .run();
        assertEquals(Verdict.DIFFERENCE, result.verdict());
    }

    @Test
    void theFirstStageThatDiffersIsNamed() {
        Result result = Parity.of(js.function("beach"), Ported::beach)
                .stage("right", Parity.of(js.function("scaled"), Ported::scaled))
                .stage("wrong", Parity.of(js.function("scaled"), (Double x, Integer k) -> x * 0.37f + k))
                .over(coordinate(100), ints(0, 9))
                .run();
        assertSays("stage      wrong", result.report());
    }

    @Test
    void aPortThatCannotBeCopiedIsStillCompared() {
        Object held = new Object();
        Result result = Parity.of(js.function("same"), (Double x) -> held.equals(x) ? 0 : x)
                .over(coordinate(1))
                .budget(0.02)
                .verify();
        assertSays("not Serializable", result.warnings().get(0));
    }

    @Test
    void misuseIsAnErrorAndNoVerdict() {
        assertSays(
                "takes 2 arguments, but 1",
                assertThrows(
                                HarnessException.class,
                                () -> Parity.of(js.function("scaled"), (Double x) -> x)
                                        .over(coordinate(1))
                                        .run())
                        .getMessage());
        assertSays(
                "takes 2 arguments, but 1",
                assertThrows(
                                HarnessException.class,
                                () -> Parity.of(js.function("same"), Ported::scaled)
                                        .over(coordinate(1))
                                        .run())
                        .getMessage());
        assertSays(
                "has the type int",
                assertThrows(
                                HarnessException.class,
                                () -> Parity.of(js.function("same"), (Integer x) -> x)
                                        .over(coordinate(9))
                                        .run())
                        .getMessage());
        assertSays(
                "fails on every input",
                assertThrows(
                                HarnessException.class,
                                () -> Parity.of(js.function("broken"), (Double x) -> x)
                                        .over(coordinate(9))
                                        .run())
                        .getMessage());
        assertSays(
                "at least one input",
                assertThrows(
                                HarnessException.class,
                                () -> Parity.of(js.function("same"), (Double x) -> x)
                                        .over(coordinate(9))
                                        .inputs(0)
                                        .run())
                        .getMessage());
    }

    @Test
    void usersTextStaysTextInEveryReport() throws Exception {
        String hostile = "</pre><script>&\"\0]]>";
        Result result = Parity.of(js.function("same"), (String text) -> "")
                .example(hostile)
                .run();
        assertFalse(result.html().contains("<script>"));
        JsonNode json = new ObjectMapper().readTree(result.json());
        assertEquals("difference", json.path("verdict").asText());
        assertEquals(
                hostile,
                new ObjectMapper()
                        .readTree(json.at("/difference/input/0/value").asText())
                        .asText());
        assertEquals(
                result.report(),
                DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(new ByteArrayInputStream(result.junitXml().getBytes(StandardCharsets.UTF_8)))
                        .getElementsByTagName("failure")
                        .item(0)
                        .getTextContent());
    }
}
