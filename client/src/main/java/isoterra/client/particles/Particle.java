package isoterra.client.particles;

/** One speck of an effect. It belongs to {@link Particles}, which uses it again once it has gone. */
public final class Particle {
    /** How it moves and what it looks like. */
    public enum Kind {
        /** A piece of a block or an item, in that one's own pixels. */
        CRUMB(18, 0.6),
        DROPLET(18, 0.4),
        BUBBLE(-4, 2.5),
        FLAME(-0.3, 1),
        SMOKE(-1.2, 2.5),
        /** A ball of fire that cools into smoke. */
        FIRE(-2.2, 4.5),
        SPARK(12, 0.9),
        STAR(5, 4);

        /** In blocks a second squared. */
        final double gravity;
        /** The rate at which speed is lost, per second. */
        final double drag;

        Kind(double gravity, double drag) {
            this.gravity = gravity;
            this.drag = drag;
        }
    }

    public Kind kind = Kind.CRUMB;
    public double x;
    public double y;
    public double z;
    /** In blocks across. */
    public float size;

    public int rgb;
    /** What a crumb is of. */
    public String item = "";
    /** Random bits, to tell it from its like. */
    public int variety;

    double vx;
    double vy;
    double vz;
    double ageSeconds;
    double lifeSeconds;

    Particle() {}

    /** From 0 when it is made to 1 when it goes. */
    public float spent() {
        return (float) (ageSeconds / lifeSeconds);
    }

    /** Adds to its velocity, in blocks a second. */
    Particle push(double alongX, double alongY, double alongZ) {
        vx += alongX;
        vy += alongY;
        vz += alongZ;
        return this;
    }

    Particle coloured(int colour) {
        rgb = colour;
        return this;
    }

    Particle of(String source) {
        item = source;
        return this;
    }
}
