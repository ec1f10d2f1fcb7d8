public class Good {
    public static double f(double x, double z) {
        double v = (x * 0.731 - z * 0.277) / 613;
        return v > 0.3 ? 2 : 1;
    }
}
