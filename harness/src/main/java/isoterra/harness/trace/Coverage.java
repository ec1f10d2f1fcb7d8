package isoterra.harness.trace;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The branches of the functions that ran, and those that no input took.
 *
 * @param branches two for each condition
 * @param missed the place and direction of each that was never taken
 */
public record Coverage(int branches, List<String> missed) {
    /** Bit {@code 2 * id} of {@code taken} says that a condition was false, and the next bit that it was true. */
    public static Coverage of(Map<Integer, Site> conditions, BitSet taken) {
        Set<Integer> ran = new HashSet<>();
        conditions.forEach((id, site) -> {
            if (taken.get(2 * id) || taken.get(2 * id + 1)) ran.add(site.function());
        });
        int branches = 0;
        List<String> missed = new ArrayList<>();
        for (Map.Entry<Integer, Site> condition : conditions.entrySet()) {
            Site site = condition.getValue();
            if (!ran.contains(site.function())) continue;
            branches += 2;
            boolean wasFalse = taken.get(2 * condition.getKey());
            boolean wasTrue = taken.get(2 * condition.getKey() + 1);
            if (wasFalse && wasTrue) continue;
            missed.add(site.place() + ": " + site.text()
                    + (wasFalse ? " was never true" : wasTrue ? " was never false" : " was never reached"));
        }
        return new Coverage(branches, missed);
    }
}
