package isoterra.bench.host;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** The CPU time that a server's threads and its bots have used, by their job. */
record CpuShares(long atNanos, Map<String, Long> nanosByJob) {
    private static final String REST = "collector, compiler and the rest";

    static CpuShares now(Process bots) throws IOException {
        Map<String, Long> nanos = new LinkedHashMap<>();
        for (String job : new String[] {"tick", "terrain", "network", "disk"}) nanos.put(job, 0L);
        nanos.put(REST, cpuNanos(ProcessHandle.current()));
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        for (ThreadInfo thread : threads.dumpAllThreads(false, false, 0)) {
            long used = Math.max(0, threads.getThreadCpuTime(thread.getThreadId()));
            nanos.merge(jobOf(thread.getThreadName()), used, Long::sum);
            nanos.merge(REST, -used, Long::sum);
        }
        nanos.put("bots", cpuNanos(bots.toHandle()));
        nanos.put("the server's threads waiting for one", waitedNanos());
        return new CpuShares(System.nanoTime(), nanos);
    }

    /** Says how many cores each job has kept busy since an earlier reading. */
    String coresSince(CpuShares earlier) {
        StringJoiner text = new StringJoiner(", ");
        nanosByJob.forEach((job, nanos) -> text.add(String.format(
                Locale.ROOT,
                "%s %.2f",
                job,
                (double) (nanos - earlier.nanosByJob.getOrDefault(job, 0L)) / (atNanos - earlier.atNanos))));
        return text.toString();
    }

    /** The time that this process's threads have been ready to run with no core free, which more cores would take up. */
    private static long waitedNanos() throws IOException {
        long waited = 0;
        try (DirectoryStream<Path> threads = Files.newDirectoryStream(Path.of("/proc/self/task"))) {
            for (Path thread : threads) {
                try {
                    waited += Long.parseLong(
                            Files.readString(thread.resolve("schedstat")).split(" ", -1)[1]);
                } catch (IOException ended) {
                    // The thread has ended since it was listed.
                }
            }
        }
        return waited;
    }

    private static String jobOf(String thread) {
        if (thread.equals("host")) return "tick";
        if (thread.equals("world-store")) return "disk";
        if (thread.endsWith(" jobs")) return "terrain";
        return thread.startsWith("listener") ? "network" : REST;
    }

    private static long cpuNanos(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO).toNanos();
    }
}
