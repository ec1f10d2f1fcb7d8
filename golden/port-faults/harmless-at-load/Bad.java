public class Bad {
    private static double round(double v) {
        double r = Math.floor(v);
        return Math.copySign(v - r > 0.5 ? r + 1 : r, v);
    }

    public static double f(double x) {
        return round(x * 1.7 + 0.31) / 65536;
    }
}
