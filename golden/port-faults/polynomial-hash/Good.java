public class Good {
    public static double f(int x, int z) {
        int n = x + z * 57731;
        n = (n << 13) ^ n;
        int v = (n * (n * n * 15731 + 789221) + 1376312589) & 0x7fffffff;
        return Math.min(v, 0x7ffffff0) / 1073741824.0;
    }
}
