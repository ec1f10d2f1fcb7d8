public class Bad {
    private static int hash(int x, int z) {
        int h = x * 0x27d4eb2d ^ z * 0x165667b1;
        h = (h ^ (h >>> 15)) * 0x2c1b3c6d;
        h = (h ^ (h >>> 12)) * 0x297a2d39;
        return h ^ (h >>> 15);
    }

    public static double f(int chunk, int seed) {
        int s = hash(chunk + 77, seed) + 12345;
        s ^= s << 13;
        s ^= s >>> 17;
        return s;
    }
}
