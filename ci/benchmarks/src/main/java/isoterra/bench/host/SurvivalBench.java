package isoterra.bench.host;

import isoterra.gen.terrain.Terrains;
import isoterra.host.settings.HostSettings;
import isoterra.host.store.NewWorld;
import isoterra.protocol.link.Address;
import isoterra.server.run.NativeServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * How many {@link Survivors} a server holds with 99% of its ticks under 50 ms: in survival mode, at night with creatures,
 * on disk and over encrypted sockets. The first stage is the baseline. Arguments: an empty folder, [--quick].
 */
public final class SurvivalBench {
    /** The stages go on to this many players, even if an earlier one was too slow. */
    private static final int AIM = 600;

    private final NativeServer server;
    private final Process bots;
    private final BufferedReader reports;
    private final TickTimes times = new TickTimes();

    private SurvivalBench(NativeServer server, Process bots) {
        this.server = server;
        this.bots = bots;
        reports = bots.inputReader();
        server.observeTicks(times::addEnded);
    }

    public static void main(String[] args) throws IOException {
        boolean quick = args.length > 1;
        List<Integer> stages = Stream.of(
                        System.getProperty("stages", quick ? "150 600" : "150 300 450 600 750 900 1050")
                                .split(" ", -1))
                .map(Integer::valueOf)
                .toList();
        NewWorld world = new NewWorld("bench", Terrains.named(BotCrowd.TERRAIN, 0));
        int held = 0;
        try (NativeServer server =
                NativeServer.open(Path.of(args[0]), world, HostSettings.standard(4000, line -> {}))) {
            for (int i = 0; i < stages.get(stages.size() - 1); i++)
                server.host().commandNow(BotCrowd.op(i), line -> {});
            server.host().commandNow("time 0.56", line -> {});
            int port = server.start().listen(new Address("127.0.0.1", 0));
            // The bots stand for other machines, so they get only the time that the server leaves.
            List<String> command = new ArrayList<>(List.of("chrt", "--idle", "0"));
            command.addAll(ServerProcess.java(
                    "-Xms1g", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", Survivors.class.getName(), "" + port));
            Process bots = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            SurvivalBench bench = new SurvivalBench(server, bots);
            try (PrintStream orders = new PrintStream(bots.getOutputStream(), true, StandardCharsets.UTF_8)) {
                for (int players : stages) {
                    orders.println(players + " " + (quick || players == stages.get(0) ? 300 : 600));
                    if (bench.holds(players)) held = players;
                    else if (players >= AIM) break;
                }
            } finally {
                bots.destroyForcibly();
            }
        }
        System.out.println("host-survival " + held);
    }

    private boolean holds(int players) throws IOException {
        if (reports.readLine() == null) return false;
        times.clear();
        CpuShares before = CpuShares.now(bots);
        long sent = metric("sent_bytes_total");
        long received = metric("received_bytes_total");
        String report = reports.readLine();
        if (report == null) return false;
        CpuShares after = CpuShares.now(bots);
        double seconds = (after.atNanos() - before.atNanos()) / 1e9;
        BotLoad.Report did = BotLoad.Report.parse(report);
        boolean loaded = did.keptUp(players, seconds) && times.count() / seconds >= 19;
        boolean inTime = times.wallMillis(0.99) < 50;
        System.out.printf(
                Locale.ROOT,
                "%d players: %s%s%n  %s%n"
                        + "  %d chunks at a radius of %d; %d creatures, the far ones at 1/%d speed; %s%n"
                        + "  each player is sent %.1f KB and sends %.1f KB a second%n  cores: %s%n",
                players,
                times,
                loaded ? "" : " (not counted: the bots or the ticks fell behind)",
                did.describe(players, seconds),
                metric("chunks"),
                metric("simulation_radius"),
                metric("creatures"),
                metric("creature_slowdown"),
                peakMemory(),
                (metric("sent_bytes_total") - sent) / 1e3 / seconds / players,
                (metric("received_bytes_total") - received) / 1e3 / seconds / players,
                after.coresSince(before));
        return loaded && inTime;
    }

    private long metric(String name) {
        String start = "isoterra_" + name + " ";
        return server.metrics()
                .exposition()
                .lines()
                .filter(line -> line.startsWith(start))
                .mapToLong(line -> Long.parseLong(line.substring(start.length())))
                .findFirst()
                .orElseThrow();
    }

    private static String peakMemory() throws IOException {
        for (String line : Files.readAllLines(Path.of("/proc/self/status"))) {
            if (line.startsWith("VmHWM:"))
                return "at most " + Long.parseLong(line.replaceAll("\\D", "")) / 1024 + " MB resident";
        }
        throw new IOException("this system does not give a process's peak memory");
    }
}
