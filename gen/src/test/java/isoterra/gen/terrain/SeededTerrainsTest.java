package isoterra.gen.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeededTerrainsTest {
    private static int hash(Terrain terrain, ChunkGenerator generator, Place chunk) {
        byte[] blocks = new byte[terrain.cellCount()];
        byte[] fluid = new byte[terrain.cellCount()];
        generator.fill(chunk.x(), chunk.z(), blocks, fluid);
        return Fingerprint.chunkHash(blocks, fluid);
    }

    @Property(tries = 4, shrinking = ShrinkingMode.OFF)
    void chunksAreTheSameInAnyOrderOnAnyThreads(@ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int threads)
            throws Exception {
        for (String name : List.of("beta", "wilds")) {
            Terrain terrain = Terrains.named(name, seed);
            Place centre = (name.equals("wilds") ? terrain.locate("village", 0, 0) : terrain.spawn()).orElseThrow();
            // Half of them lie 64 chunks on, where the generators' memories wrap round.
            List<Place> chunks = IntStream.range(0, 18)
                    .mapToObj(
                            i -> new Place((centre.x() >> 4) + i % 3 + 64 * (i / 9), 0, (centre.z() >> 4) + i / 3 % 3))
                    .toList();
            Map<Place, Integer> alone = chunks.stream()
                    .collect(Collectors.toMap(at -> at, at -> hash(terrain, terrain.newGenerator(), at)));
            assertThat(hash(terrain, terrain.newPlainGenerator(), chunks.get(0)))
                    .isEqualTo(alone.get(chunks.get(0)));

            List<Callable<Map<Place, Integer>>> workers = new ArrayList<>();
            for (int worker = 0; worker < threads; worker++) {
                List<Place> order = new ArrayList<>(chunks);
                Collections.shuffle(order, new Random(seed + worker));
                ChunkGenerator generator = terrain.newGenerator();
                workers.add(() ->
                        order.stream().collect(Collectors.toMap(at -> at, at -> hash(terrain, generator, at))));
            }
            ExecutorService pool = Executors.newFixedThreadPool(threads);
            try {
                for (Future<Map<Place, Integer>> made : pool.invokeAll(workers))
                    assertThat(made.get()).isEqualTo(alone);
            } finally {
                pool.shutdown();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"beta", "wilds"})
    void bothHalvesOfTheSeedCountAndWrongArraysAreRefused(String name) {
        List<Long> seeds = List.of(0L, 1L, 1L << 32, 1L << 63);
        assertThat(seeds.stream().map(seed -> Fingerprint.of(Terrains.named(name, seed))))
                .doesNotHaveDuplicates();
        ChunkGenerator generator = Terrains.named(name, 0).newGenerator();
        assertThatIllegalArgumentException().isThrownBy(() -> generator.fill(0, 0, new byte[16384], new byte[16384]));
    }

    @Test
    void aSeedIsANumberOrAnyText() {
        assertThat(Terrains.parseSeed(" -9223372036854775808\t")).isEqualTo(Long.MIN_VALUE);
        assertThat(Terrains.parseSeed("+42")).isEqualTo(42);
        // A published test value of 64-bit FNV-1a.
        assertThat(Terrains.parseSeed(" foobar ")).isEqualTo(0x85944171f73967e8L);
        assertThat(Terrains.parseSeed("caf\u00e9")).isEqualTo(Terrains.parseSeed("cafe\u0301"));
        assertThat(Terrains.parseSeed("9223372036854775808")).isNotIn(Long.MAX_VALUE, Long.MIN_VALUE, 0L);
    }
}
