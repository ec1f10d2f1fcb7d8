public class Bad {
    private static int hash(int x, int z) {
        int h = x * 0x27d4eb2d ^ z * 0x165667b1;
        h = (h ^ (h >>> 15)) * 0x2c1b3c6d;
        h = (h ^ (h >>> 12)) * 0x297a2d39;
        return h ^ (h >>> 15);
    }

    public static double f(int x, int z) {
        switch (hash(x, z) % 1000003) {
        case 17: return 1;
        default: return x;
        }
    }
}
