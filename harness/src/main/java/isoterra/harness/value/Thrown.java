package isoterra.harness.value;

/**
 * The outcome of a call that threw. It equals no other outcome, not even another throw.
 *
 * @param message the type and message of what was thrown
 */
public record Thrown(String message) {}
