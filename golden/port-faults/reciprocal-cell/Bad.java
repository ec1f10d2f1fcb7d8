public class Bad {
    public static double f(double x) {
        return Math.floor((x * 1.0137 + 0.271) * (1.0 / 49));
    }
}
