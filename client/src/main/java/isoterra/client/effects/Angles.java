package isoterra.client.effects;

final class Angles {
    private Angles() {}

    /** The same direction, from -π to π. */
    static double wrapped(double radians) {
        return radians - 2 * Math.PI * Math.rint(radians / (2 * Math.PI));
    }
}
