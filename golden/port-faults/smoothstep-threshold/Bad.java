public class Bad {
    public static double f(double t, double base) {
        double s = t * t * t * (t * (t * 6 - 15) + 10);
        return s * base < 37.3 ? base : base + 1;
    }
}
