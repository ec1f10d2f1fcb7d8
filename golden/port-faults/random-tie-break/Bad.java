public class Bad {
    public static double f(double a, double b) {
        return a * 1.3 - b * 0.7 + 0.11 < 0 ? a : b;
    }
}
