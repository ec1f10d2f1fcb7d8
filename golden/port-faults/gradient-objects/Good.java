public class Good {
    private static final double[][] GRADIENTS = {{0.6, 0.8}, {-0.6, 0.8}, {0.28, -0.96}, {-0.28, -0.96}};

    private static int hash(int x, int z) {
        int h = x * 0x27d4eb2d ^ z * 0x165667b1;
        h = (h ^ (h >>> 15)) * 0x2c1b3c6d;
        h = (h ^ (h >>> 12)) * 0x297a2d39;
        return h ^ (h >>> 15);
    }

    public static double f(double x, double z) {
        double[] g = GRADIENTS[hash((int) Math.floor(x / 64), (int) Math.floor(z / 64)) & 3];
        return g[0] * (x % 64) + g[1] * (z % 64) <= 17.77 ? 0 : 1;
    }
}
