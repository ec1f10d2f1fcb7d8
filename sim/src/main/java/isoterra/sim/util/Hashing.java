package isoterra.sim.util;

/** 64-bit hashes that detect accidents. They do not resist forgery. */
public final class Hashing {
    /** 2⁶⁴ divided by the golden ratio. */
    public static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private Hashing() {}

    /** SplitMix64's output function: a bijection in which every bit moves every other. */
    public static long mix(long value) {
        long z = value + GOLDEN;
        z = (z ^ z >>> 30) * 0xBF58476D1CE4E5B9L;
        z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
        return z ^ z >>> 31;
    }

    /** Appends a value to a hash; order matters. */
    public static long fold(long hash, long value) {
        return mix(mix(hash) ^ value);
    }
}
