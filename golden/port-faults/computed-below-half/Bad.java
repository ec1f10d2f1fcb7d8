public class Bad {
    private static double round(double v) {
        double r = Math.floor(v);
        return Math.copySign(v - r >= 0.5 ? r + 1 : r, v);
    }

    public static double f(double depth, double scale) {
        return Math.floor(depth * 0.173 * scale + 0.5) + 1;
    }
}
