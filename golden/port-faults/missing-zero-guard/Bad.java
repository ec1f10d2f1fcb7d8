public class Bad {
    public static double f(double a, double b) {
        double span = a * 1.37 - b * 0.59 + 11.1;
        return 3 / span;
    }
}
