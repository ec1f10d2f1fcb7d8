public class Good {
    private static double round(double v) {
        double r = Math.floor(v);
        return Math.copySign(v - r >= 0.5 ? r + 1 : r, v);
    }

    public static double f(double depth, double scale) {
        return round(depth * 0.173 * scale) + 1;
    }
}
