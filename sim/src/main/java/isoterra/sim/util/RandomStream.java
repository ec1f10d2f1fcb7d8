package isoterra.sim.util;

/** SplitMix64. Each system has a stream of its own, so that one system's draws never move another's. */
public final class RandomStream {
    private long state;

    public RandomStream(long worldSeed, String system) {
        state = Hashing.fold(worldSeed, system.hashCode());
    }

    /** A number from {@code least} to {@code greatest}, both included. */
    public int between(int least, int greatest) {
        state += Hashing.GOLDEN;
        return least + (int) (((Hashing.mix(state) >>> 32) * (greatest - least + 1L)) >>> 32);
    }

    public long state() {
        return state;
    }

    public void restore(long savedState) {
        state = savedState;
    }
}
