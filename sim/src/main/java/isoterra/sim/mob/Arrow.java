package isoterra.sim.mob;

import isoterra.sim.body.Body;
import isoterra.sim.body.Fixed;
import isoterra.sim.codec.ByteReader;
import isoterra.sim.codec.ByteWriter;
import org.jspecify.annotations.Nullable;

/** The state of one arrow. */
final class Arrow {
    static final int LIFE_TICKS = 80;

    final int id;
    Point tip;
    double vx;
    double vy;
    double vz;
    int ticksLeft = LIFE_TICKS;
    /** It has hit something, and harms nobody any more. */
    boolean spent;
    /** Where Craft's master last said that it is; null for an arrow that flies here. */
    @Nullable
    Point reported;

    Arrow(int id, Point tip) {
        this.id = id;
        this.tip = tip;
    }

    void setVelocity(double x, double y, double z) {
        vx = Fixed.of(x);
        vy = Fixed.of(y);
        vz = Fixed.of(z);
    }

    Point ahead(int ticks, Point from) {
        return new Point(from.x() + ticks * vx, from.y() + ticks * vy, from.z() + ticks * vz);
    }

    ArrowView view() {
        return new ArrowView(id, tip.x(), tip.y(), tip.z(), vx, vy, vz);
    }

    void write(ByteWriter out) {
        tip.write(out.number(id));
        out.fixed(vx).fixed(vy).fixed(vz).number(ticksLeft).flag(spent).flag(reported != null);
        if (reported != null) reported.write(out);
    }

    static Arrow read(ByteReader in) {
        Arrow arrow = new Arrow(in.integer(), Point.read(in));
        arrow.setVelocity(speed(in), speed(in), speed(in));
        arrow.ticksLeft = in.number(0, LIFE_TICKS, "an arrow's time");
        arrow.spent = in.flag();
        if (in.flag()) arrow.reported = Point.read(in);
        return arrow;
    }

    private static double speed(ByteReader in) {
        return in.fixed(-Body.MAX_SPEED, Body.MAX_SPEED, "an arrow's speed");
    }
}
