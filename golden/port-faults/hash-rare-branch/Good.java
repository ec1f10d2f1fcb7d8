public class Good {
    private static int hash(int x, int z) {
        int h = x * 0x27d4eb2d ^ z * 0x165667b1;
        h = (h ^ (h >>> 15)) * 0x2c1b3c6d;
        h = (h ^ (h >>> 12)) * 0x297a2d39;
        return h ^ (h >>> 15);
    }

    public static double f(double x, double z) {
        int h = hash((int) Math.floor(x / 16), (int) Math.floor(z / 16));
        if ((h & 0xfffff) == 0x5a5a5) return h >>> 20;
        return h & 7;
    }
}
