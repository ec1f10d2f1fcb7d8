package isoterra.harness.parity;

import java.util.Optional;

/** What a comparison found. */
public final class Result {
    private final Optional<Difference> difference;
    private final int inputs;
    private final String report;

    Result(Optional<Difference> difference, int inputs, String report) {
        this.difference = difference;
        this.inputs = inputs;
        this.report = report;
    }

    /** Returns whether nothing was found. */
    public boolean passed() {
        return difference.isEmpty();
    }

    /** Returns the first difference, shrunk. */
    public Optional<Difference> difference() {
        return difference;
    }

    /** Returns how many inputs were compared. */
    public int inputs() {
        return inputs;
    }

    /** Returns the report, as lines of text. */
    public String report() {
        return report;
    }
}
