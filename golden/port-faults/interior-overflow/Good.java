public class Good {
    public static double f(int x, int y) {
        return (double) x * (92690 - x) - (y - 417) * (y - 417) * 1000;
    }
}
