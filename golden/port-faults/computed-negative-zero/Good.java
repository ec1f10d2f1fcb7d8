public class Good {
    private static double round(double v) {
        double r = Math.floor(v);
        return Math.copySign(v - r >= 0.5 ? r + 1 : r, v);
    }

    public static double f(double x, double z) {
        return round(x * 1.31 - z * 0.77 + 1000.3);
    }
}
