public class Bad {
    public static double f(int x, int z) {
        int n = x + z * 57731;
        n = (n << 13) ^ n;
        int v = (n * (n * n * 15731 + 789221) + 1376312589) & 0x7fffffff;
        return v / 1073741824.0;
    }
}
