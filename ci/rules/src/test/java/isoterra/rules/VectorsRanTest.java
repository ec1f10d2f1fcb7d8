package isoterra.rules;

import static org.assertj.core.api.Assertions.assertThat;

import isoterra.testkit.Vectors;
import org.junit.jupiter.api.Test;

/** This module is built last, so every other has reported its cases by now. */
class VectorsRanTest {
    @Test
    void someVectorsRan() throws Exception {
        System.out.println("vectors: " + Vectors.total() + " cases in all, from " + Vectors.root());
        if (!Vectors.overridden()) return; // Our own vectors are checked kind by kind, as they run.
        assertThat(Vectors.total()).as("cases found in %s", Vectors.root()).isPositive();
    }
}
