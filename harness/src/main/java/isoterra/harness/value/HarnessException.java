package isoterra.harness.value;

/** A comparison could not run, for a reason that the message names and the user can mend. It is never a verdict. */
public final class HarnessException extends RuntimeException {
    /** Creates one from a message that can be shown alone. */
    public HarnessException(String message) {
        super(message);
    }

    /** Creates one from a message that can be shown alone, and keeps the cause. */
    public HarnessException(String message, Throwable cause) {
        super(message, cause);
    }
}
