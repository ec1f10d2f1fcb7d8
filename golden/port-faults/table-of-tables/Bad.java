public class Bad {
    private static final int[] P = new int[256];

    static {
        for (int i = 0; i < 256; i++) P[i] = (i * 167 + 13) & 255;
    }

    public static double f(int x, int z, double t) {
        int a = P[(P[(P[x & 255] + z) & 255] + (x >> 8)) & 255];
        return a == 201 && t * a > 77.7 ? 1 : a;
    }
}
