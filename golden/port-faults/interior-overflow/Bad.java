public class Bad {
    public static double f(int x, int y) {
        return x * (92690 - x) - (y - 417) * (y - 417) * 1000;
    }
}
