package isoterra.harness.trace;

import java.util.List;

/** An instrumented copy of the reference or the port. No verdict of equality rests on it. */
public interface Tracer {
    /** A call's operations beyond this count are not recorded. */
    int MAX_EVENTS = 30_000;

    /** Returns the operations of one call for each input. */
    List<List<Event>> trace(List<List<Object>> inputs);

    /** Returns the place of an {@link Event#site}. */
    Site site(int id);
}
