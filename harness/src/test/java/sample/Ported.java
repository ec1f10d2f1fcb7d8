package sample;

import java.util.function.DoubleSupplier;

/** Ports for the tests. */
public final class Ported {
    private Ported() {}

    public record Chunk(Object blocks, int top) {}

    public static double scaled(double x, int k) {
        return x * 0.37 + k;
    }

    public static double beach(double x, int k) {
        return scaled(x, k) > 12.3456 ? 1 : 0;
    }

    public static Chunk chunk(int x) {
        byte[] blocks = new byte[64];
        for (int i = 0; i < blocks.length; i++) blocks[i] = (byte) (x == -5 && i == 17 ? 0 : i * 7 + x);
        return new Chunk(blocks, x);
    }

    /** Its state is exact where JavaScript's is rounded. */
    public static DoubleSupplier generator(String seed) {
        long[] state = {seed.length()};
        return () -> {
            state[0] = (state[0] * 1103515245 + 12345) % 2147483648L;
            return (double) state[0];
        };
    }

    public static long everyInstruction(int n, double x) {
        long l = (long) n * 0x9e3779b97f4a7c15L;
        float f = (float) x * 1.5f - n / 3f;
        int[] table = {1, 2, 3};
        for (int i = 0; i < 3; i++) l = (l << i ^ l >>> 7) + (l >> 60) - table[i] + (-l | 5) % 11 + l / 9;
        int m = switch (n & 3) {
            case 0 -> Math.abs(n) + (byte) n;
            case 1 -> Math.floorMod(l, 7) + (short) n + (char) n;
            default -> Math.floorDiv(n, 5) + Integer.rotateLeft(n, 3) + Math.addExact(n / 2, 1);
        };
        double d = Math.min(x, 2) % 3
                + Math.rint(x)
                - Math.copySign(Math.floor(-x), f)
                + Math.round(f)
                + Math.max(f, 1f)
                + (double) l;
        if (x < 1 || f >= 2 || l != 0) m ^= (int) d + (int) f + (int) l;
        return l ^ (Math.round(d) + m + Long.rotateLeft(l, n) + Math.max(l, 3) + (long) f);
    }
}
