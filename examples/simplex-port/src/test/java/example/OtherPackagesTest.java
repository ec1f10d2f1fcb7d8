package example;

import static isoterra.harness.input.Domains.coordinate;
import static isoterra.harness.input.Domains.ints;
import static isoterra.harness.input.Domains.strings;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import isoterra.harness.engine.Engines;
import isoterra.harness.parity.Parity;
import isoterra.harness.parity.Verdict;
import isoterra.harness.script.JsFunction;
import isoterra.harness.script.Script;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Packages that have no port here yet. A stand-in port shows that each loads, runs and counts as portable. */
class OtherPackagesTest {
    @Test
    void seedrandom() {
        try (Script js = Script.npm("seedrandom", Path.of("."))) {
            JsFunction first = js.function("default").factory(1);
            assertEquals(List.of(0.9282578795792454), first.draws(1).call(Engines.graal(), "hello."));
            // It calls Math.pow and Math.random while it loads, to no effect on a seeded generator.
            assertEquals(Verdict.DIFFERENCE, Parity.of(first, (String seed) -> 0).over(strings()).budget(0.1).run().verdict());
        }
    }

    @Test
    void noisejs() {
        try (Script js = Script.npm("noisejs", Path.of("."))) {
            JsFunction perlin = js.function("Noise").factory(1).method("perlin2");
            assertNotEquals(0.0, (double) perlin.call(Engines.graal(), 7, 0.3, 0.6));
            Parity parity = Parity.of(perlin, (Integer seed, Double x, Double y) -> 0).over(ints(1, 65535), coordinate(99), coordinate(99));
            assertEquals(Verdict.DIFFERENCE, parity.run().verdict());
        }
    }

    @Test
    void fastnoiseLite() {
        try (Script js = Script.npm("fastnoise-lite", Path.of("."))) {
            JsFunction noise = js.function("FastNoiseLite").factory(1).method("GetNoise");
            assertNotEquals(0.0, (double) noise.call(Engines.graal(), 7, 30.5, 60.5));
            // GetNoise declares a third, optional coordinate.
            Parity parity = Parity.of(noise, (Integer seed, Double x, Double y) -> 0).over(ints(1, 65535), coordinate(99), coordinate(99));
            assertEquals(Verdict.DIFFERENCE, parity.anyArity().run().verdict());
        }
    }
}
