public class Bad {
    private static int toInt32(double v) {
        return (int) (long) (v % 4294967296.0);
    }

    public static double f(int x, int z) {
        int h = x * 374761393 + z * 668265263;
        h = toInt32((double) (h ^ (h >>> 13)) * 1274126177);
        h = toInt32((double) (h ^ (h >>> 16)) * 1597334677);
        return h >>> 11 <= 20971 ? 7 : 1;
    }
}
