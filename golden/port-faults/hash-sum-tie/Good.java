public class Good {
    private static int hash(int x, int z) {
        int h = x * 0x27d4eb2d ^ z * 0x165667b1;
        h = (h ^ (h >>> 15)) * 0x2c1b3c6d;
        h = (h ^ (h >>> 12)) * 0x297a2d39;
        return h ^ (h >>> 15);
    }

    public static double f(int x, int z) {
        return hash(x, z) >>> 14 >= hash(x + 1, z) >>> 14 ? 1 : 2;
    }
}
