package isoterra.sim.rules;

/** Hears what a simulation does, at once and on its thread. It may read the world, but must not apply inputs. */
public interface SimListener {
    SimListener NONE = new SimListener() {};

    /** A {@link isoterra.sim.block.Cell} has just changed. One cell may change several times in a tick. */
    default void cellChanged(int x, int y, int z, int before, int after, Cause cause) {}

    default void fallStarted(FallingBlock block) {}

    default void fallEnded(FallingBlock block) {}

    default void primed(PrimedTnt tnt) {}

    /** Comes before the cells that the explosion clears, which follow by x, then y, then z, each ascending. */
    default void exploded(int x, int y, int z, boolean remote) {}
}
