public class Good {
    private static double noise(double x, double z) {
        int i = (int) Math.floor(x);
        int j = (int) Math.floor(z);
        double u = (x - i) * (x - i) * (3 - 2 * (x - i));
        double v = (z - j) * (z - j) * (3 - 2 * (z - j));
        double top = corner(i, j) + (corner(i + 1, j) - corner(i, j)) * u;
        double bottom = corner(i, j + 1) + (corner(i + 1, j + 1) - corner(i, j + 1)) * u;
        return top + (bottom - top) * v;
    }

    private static double corner(int i, int j) {
        return (hash(i, j) >>> 8) / 16777216.0;
    }

    private static int hash(int x, int z) {
        int h = x * 0x27d4eb2d ^ z * 0x165667b1;
        h = (h ^ (h >>> 15)) * 0x2c1b3c6d;
        h = (h ^ (h >>> 12)) * 0x297a2d39;
        return h ^ (h >>> 15);
    }

    public static double f(double x, double z) {
        double sum = 0;
        for (double k = 1; k <= 8; k *= 2) sum += noise(x * 0.013 * k, z * 0.013 * k) / k;
        return sum * 40 + 20 >= 62.3 ? 1 : 0;
    }
}
