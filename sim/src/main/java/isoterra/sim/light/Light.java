package isoterra.sim.light;

/** A cell's light in a byte, high to low: sky (4) | glow (4). */
public final class Light {
    public static final int MAX = 15;
    public static final int DARK = 0;
    public static final int OPEN_SKY = MAX << 4;

    private Light() {}

    public static int sky(int light) {
        return light >> 4 & 15;
    }

    public static int glow(int light) {
        return light & 15;
    }
}
