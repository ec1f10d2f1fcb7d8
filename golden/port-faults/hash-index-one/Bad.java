public class Bad {
    private static final int[] ORES = {3, 14, 15, 92, 65};

    private static int hash(int x, int z) {
        int h = x * 0x27d4eb2d ^ z * 0x165667b1;
        h = (h ^ (h >>> 15)) * 0x2c1b3c6d;
        h = (h ^ (h >>> 12)) * 0x297a2d39;
        return h ^ (h >>> 15);
    }

    public static double f(int seed, int y) {
        int i = (int) (Integer.toUnsignedLong(hash(seed, y) ^ 0x5bd1e995) / 4294967295.0 * 5);
        return ORES[i];
    }
}
