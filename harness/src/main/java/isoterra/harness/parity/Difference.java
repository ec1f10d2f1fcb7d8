package isoterra.harness.parity;

import isoterra.harness.value.Mismatch;
import java.util.List;

/**
 * An input on which the port and the reference differ.
 *
 * @param input the arguments, shrunk
 * @param found the arguments before shrinking
 * @param engine the name of the engine that ran the reference
 * @param mismatch where the results first differ, and both values there
 */
public record Difference(List<Object> input, List<Object> found, String engine, Mismatch mismatch) {}
