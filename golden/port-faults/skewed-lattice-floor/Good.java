public class Good {
    private static int floor(double v) {
        return (int) Math.floor(v);
    }

    private static int hash(int x, int z) {
        int h = x * 0x27d4eb2d ^ z * 0x165667b1;
        h = (h ^ (h >>> 15)) * 0x2c1b3c6d;
        h = (h ^ (h >>> 12)) * 0x297a2d39;
        return h ^ (h >>> 15);
    }

    public static double f(double x, double z) {
        double s = (x + z) * 0.3660254037844386 + 0.137;
        return hash(floor(x * 0.71 + s), floor(z * 0.71 + s)) >>> 8;
    }
}
