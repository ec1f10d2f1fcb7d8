public class Good {
    public static double f(int seed) {
        int s = seed;
        int v = 0;
        for (int i = 0; i < 5; i++) {
            s += 0x6d2b79f5;
            int t = (s ^ (s >>> 15)) * (s | 1);
            t ^= t + (t ^ (t >>> 7)) * (t | 61);
            v = (t ^ (t >>> 14)) >>> 12;
        }
        return v >= 900000 ? 1 : 0;
    }
}
