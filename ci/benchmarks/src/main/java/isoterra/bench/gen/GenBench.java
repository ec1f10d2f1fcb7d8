package isoterra.bench.gen;

import isoterra.gen.tuned.Kernels;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** {@code ci/bench gen}: the tuned paths beside reference-js on Node.js. Each side's time is its median round. */
public final class GenBench {
    private GenBench() {}

    public static void main(String[] args) throws Exception {
        boolean quick = List.of(args).contains("--quick");
        System.out.println(
                "One thread, chunks -32..31 squared, " + Kernels.fastest().name());
        compare("craft", quick);
        System.out.printf(Locale.ROOT, "gen %.1f%n", compare("classic", quick));
    }

    private static double compare(String terrain, boolean quick) throws Exception {
        double node = onNode(terrain, quick ? 3 : 10, 32);
        double ratio = print(
                terrain, Kernels.fastest().name(), node, onJvm(terrain, quick, "--add-modules=jdk.incubator.vector"));
        if (!quick) print(terrain, "loops", node, onJvm(terrain, false, "-Xmx1g"));
        return ratio;
    }

    private static double print(String terrain, String kernels, double nodeMicros, RunResult java) {
        double javaMicros = java.getPrimaryResult().getStatistics().getPercentile(50);
        System.out.printf(
                Locale.ROOT,
                "%-8s Node.js %6.1f us/chunk, tuned with %s %.2f us/chunk and %.1f bytes/chunk: %.1f times faster%n",
                terrain,
                nodeMicros,
                kernels,
                javaMicros,
                Objects.requireNonNull(java.getSecondaryResults().get("gc.alloc.rate.norm"))
                        .getScore(),
                nodeMicros / javaMicros);
        return nodeMicros / javaMicros;
    }

    private static RunResult onJvm(String terrain, boolean quick, String jvmFlag) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(ChunkBenchmark.class.getName())
                        .param("terrainName", terrain)
                        .jvmArgs(jvmFlag)
                        .forks(quick ? 1 : 3)
                        .warmupIterations(5)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(7)
                        .measurementTime(TimeValue.milliseconds(quick ? 400 : 1000))
                        .addProfiler(GCProfiler.class)
                        .verbosity(VerboseMode.SILENT)
                        .shouldFailOnError(true)
                        .build())
                .runSingle();
    }

    /** The microseconds that the reference takes for a chunk, over the square that reaches so far from the origin. */
    public static double onNode(String terrain, int seconds, int reach) throws IOException, InterruptedException {
        Process node = new ProcessBuilder(
                        "node",
                        "ci/benchmarks/reference-time.mjs",
                        terrain,
                        String.valueOf(seconds),
                        String.valueOf(reach))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String micros = new String(node.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (node.waitFor() != 0) throw new IOException("the baseline failed on Node.js");
        return Double.parseDouble(micros.strip());
    }
}
