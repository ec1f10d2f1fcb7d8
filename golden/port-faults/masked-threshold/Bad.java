public class Bad {
    private static int hash(int x, int z) {
        int h = x * 0x27d4eb2d ^ z * 0x165667b1;
        h = (h ^ (h >>> 15)) * 0x2c1b3c6d;
        h = (h ^ (h >>> 12)) * 0x297a2d39;
        return h ^ (h >>> 15);
    }

    public static double f(double x, double z, int seed) {
        int land = x * 0.0137 + z * 0.0291 + 3.7 > 41.83 ? 1 : 0;
        return (land + (hash((int) Math.floor(x), seed) >>> 26)) / 64;
    }
}
