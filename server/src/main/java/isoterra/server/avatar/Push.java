package isoterra.server.avatar;

import isoterra.server.bytes.ByteReader;
import isoterra.server.bytes.ByteWriter;
import isoterra.server.bytes.Malformed;
import isoterra.sim.body.Body;

/** Knockback: the velocity, in blocks a tick, with which a body begins its next step. */
public record Push(float x, float y, float z) {
    public Push {
        Malformed.requireWithin("a push", Math.abs(x) + Math.abs(y) + Math.abs(z), Body.MAX_SPEED);
    }

    public Body applyTo(Body body) {
        return body.withVelocity(x, y, z);
    }

    public static Push read(ByteReader in) {
        return new Push(in.f32(), in.f32(), in.f32());
    }

    public void write(ByteWriter out) {
        out.f32(x).f32(y).f32(z);
    }
}
