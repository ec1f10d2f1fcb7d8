package isoterra.harness.value;

/** The two results that hold no value. Java's {@code null} equals either. */
public enum Nothing {
    /** JavaScript's or Java's {@code null}. */
    NULL,
    /** JavaScript's {@code undefined}. */
    UNDEFINED
}
