package isoterra.cli.gate;

/**
 * What a check found.
 *
 * @param summary one line: what was compared, or what differs from what
 * @param detail lines that explain a difference
 */
public record Outcome(boolean passed, String summary, String detail) {
    static Outcome same(String summary) {
        return new Outcome(true, summary, "");
    }

    static Outcome differs(String summary, String detail) {
        return new Outcome(false, summary, detail);
    }
}
