package isoterra.client.stream;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;

/** Hands out ranges of a buffer: the smallest gap that fits, or else the end. Gaps that touch are joined. */
public final class RangeAllocator {
    private final TreeMap<Integer, Integer> gapLengths = new TreeMap<>();
    /** Each gap as length (32) | start (32). */
    private final TreeSet<Long> gapsByLength = new TreeSet<>();

    private int end;

    /** How long the buffer must be to hold every range in use. */
    public int end() {
        return end;
    }

    /** Returns the start of the range. */
    public int take(int length) {
        Long gap = gapsByLength.ceiling((long) length << 32);
        if (gap == null) {
            end += length;
            return end - length;
        }
        int start = gap.intValue();
        int spare = removeGap(start) - length;
        if (spare > 0) addGap(start + length, spare);
        return start;
    }

    public void release(int start, int length) {
        int from = start;
        int to = start + length;
        Map.Entry<Integer, Integer> before = gapLengths.lowerEntry(from);
        if (before != null && before.getKey() + before.getValue() == from) from -= removeGap(before.getKey());
        if (gapLengths.containsKey(to)) to += removeGap(to);
        if (to == end) end = from;
        else addGap(from, to - from);
    }

    private void addGap(int start, int length) {
        gapLengths.put(start, length);
        gapsByLength.add((long) length << 32 | start);
    }

    private int removeGap(int start) {
        int length = Objects.requireNonNull(gapLengths.remove(start));
        gapsByLength.remove((long) length << 32 | start);
        return length;
    }
}
