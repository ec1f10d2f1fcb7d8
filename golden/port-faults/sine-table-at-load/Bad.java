public class Bad {
    public static double f(int i) {
        return Math.sin(i / 40.0) * 10;
    }
}
