package isoterra.sim.fuzz;

import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.reporting.ReportEntry;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/**
 * Runs test classes again and again with new seeds, until one fails or the time is up; each round runs to its end.
 * Arguments: seconds, first seed, class names, whole or after {@code isoterra.sim.}. It exits with 1 at a failure.
 */
public final class Campaign extends SummaryGeneratingListener {
    private static final Pattern CHECKS = Pattern.compile("checks = (\\d+)");

    private long cases;

    public static void main(String[] args) {
        long end = System.nanoTime() + Long.parseLong(args[0]) * 1_000_000_000L;
        long firstSeed = Long.parseLong(args[1]);
        var request = LauncherDiscoveryRequestBuilder.request()
                .selectors(Arrays.stream(args)
                        .skip(2)
                        .map(name -> name.startsWith("isoterra.") ? name : "isoterra.sim." + name)
                        .map(DiscoverySelectors::selectClass)
                        .toList())
                .configurationParameter("jqwik.reporting.onlyfailures", "false")
                .configurationParameter("jqwik.reporting.usejunitplatform", "true")
                .build();
        Campaign campaign = new Campaign();
        long seed = firstSeed;
        do {
            System.setProperty("seed", Long.toString(seed));
            LauncherFactory.create().execute(request, campaign);
            if (campaign.getSummary().getTotalFailureCount() > 0) {
                campaign.getSummary().printFailuresTo(new PrintWriter(System.out, true, Charset.defaultCharset()), 6);
                System.out.println("fuzz: FAILED with seed " + seed + " after " + campaign.cases + " cases");
                System.exit(1);
            }
            System.err.println("seed " + seed++ + ": " + campaign.cases + " cases so far");
        } while (System.nanoTime() < end);
        System.out.println("fuzz: no failure in " + campaign.cases + " cases, seeds " + firstSeed + ".." + (seed - 1));
    }

    @Override
    public void reportingEntryPublished(TestIdentifier test, ReportEntry entry) {
        for (String report : entry.getKeyValuePairs().values()) {
            Matcher checks = CHECKS.matcher(report);
            if (checks.find()) cases += Long.parseLong(checks.group(1));
            if (report.contains("Sample")) System.out.println(report);
        }
    }
}
