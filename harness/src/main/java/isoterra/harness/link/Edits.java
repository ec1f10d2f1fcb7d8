package isoterra.harness.link;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes to a text, by offsets into the original. Of two wrappers that share an end, the earlier one is outside. */
public final class Edits {
    private record Edit(int start, int end, int order, String text) {}

    private final List<Edit> edits = new ArrayList<>();

    /** Puts text before and after a span. */
    public void wrap(int start, int end, String before, String after) {
        int order = edits.size() + 1;
        edits.add(new Edit(start, start, order, before));
        edits.add(new Edit(end, end, -order, after));
    }

    /** Replaces a span, within which nothing else is changed. */
    public void replace(int start, int end, String text) {
        edits.add(new Edit(start, end, Integer.MAX_VALUE, text));
    }

    String applyTo(String original) {
        edits.sort(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::order));
        StringBuilder out = new StringBuilder();
        int done = 0;
        for (Edit edit : edits) {
            out.append(original, done, edit.start).append(edit.text);
            done = edit.end;
        }
        return out.append(original, done, original.length()).toString();
    }
}
