package isoterra.sim.codec;

/** Bytes that are not what they should be. The message is fit to show to a user. */
public final class BadData extends IllegalArgumentException {
    public BadData(String message) {
        super(message);
    }
}
