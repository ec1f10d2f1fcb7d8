public class Good {
    public static double f(int x, int z) {
        long h = x * 0x9e3779b97f4a7c15L + z;
        h = (h ^ (h >>> 30)) * 0xbf58476d1ce4e5b9L;
        return h >>> 44 <= 4242 ? 1 : 0;
    }
}
