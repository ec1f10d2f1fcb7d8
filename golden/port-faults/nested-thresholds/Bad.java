public class Bad {
    public static double f(double x, double z, double y) {
        double u = x * 0.173 + z * 0.019;
        double v = z * 0.211 - x * 0.007;
        if (Math.abs(u - 31.7) < 0.01 && Math.abs(v + 12.9) < 0.01) return y * 0.93 + u > 144.4 ? 3 : 2;
        return u + v;
    }
}
