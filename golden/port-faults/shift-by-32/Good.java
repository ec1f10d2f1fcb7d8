public class Good {
    public static double f(int bits, double depth) {
        return Integer.toUnsignedLong(bits >>> (int) Math.floor(32.0001 - Math.abs(depth * 0.0317 - 13.3)));
    }
}
