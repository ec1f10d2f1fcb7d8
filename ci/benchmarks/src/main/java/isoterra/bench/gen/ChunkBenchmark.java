package isoterra.bench.gen;

import isoterra.gen.terrain.ChunkGenerator;
import isoterra.gen.terrain.Terrain;
import isoterra.gen.terrain.Terrains;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Both arrays of the chunks from -32 to 31 squared, on the tuned path. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class ChunkBenchmark {
    @Param("classic")
    public String terrainName;

    private ChunkGenerator generator;
    private byte[] blocks;
    private byte[] fluid;

    @Setup
    public void setUp() {
        Terrain terrain = Terrains.named(terrainName, 0);
        generator = terrain.newGenerator();
        blocks = new byte[terrain.cellCount()];
        fluid = new byte[terrain.cellCount()];
    }

    @Benchmark
    @OperationsPerInvocation(64 * 64)
    public void fill(Blackhole sink) {
        for (int x = -32; x < 32; x++) {
            for (int z = -32; z < 32; z++) {
                generator.fill(x, z, blocks, fluid);
                sink.consume(blocks);
                sink.consume(fluid);
            }
        }
    }
}
