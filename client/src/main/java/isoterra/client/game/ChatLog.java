package isoterra.client.game;

import java.util.ArrayList;
import java.util.List;

/** What has been said to the player, and what they have typed. */
public final class ChatLog {
    private static final int KEPT = 200;

    /** The sender is empty for a line from the game itself. */
    public record Line(String sender, String text, double shownAtSeconds) {}

    /** Oldest first. */
    public final List<Line> lines = new ArrayList<>();

    /** Oldest first. */
    public final List<String> typed = new ArrayList<>();

    void add(Line line) {
        if (lines.size() == KEPT) lines.remove(0);
        lines.add(line);
    }

    void remember(String line) {
        typed.remove(line);
        if (typed.size() == KEPT) typed.remove(0);
        typed.add(line);
    }
}
