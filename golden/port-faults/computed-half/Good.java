public class Good {
    private static double round(double v) {
        double r = Math.floor(v);
        return Math.copySign(v - r >= 0.5 ? r + 1 : r, v);
    }

    public static double f(double x, double z) {
        return round(63.17 + x * 0.00731 + z * z * 0.0000013);
    }
}
