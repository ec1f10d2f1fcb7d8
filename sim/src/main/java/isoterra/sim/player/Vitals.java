package isoterra.sim.player;

import isoterra.sim.codec.ByteReader;
import isoterra.sim.codec.ByteWriter;

/**
 * A player's bars. The constructor keeps each within its range.
 *
 * @param health 0…20; at 0 the player is dead
 * @param hunger 0…20, where 20 is well fed
 * @param air 0…10 bubbles
 */
public record Vitals(int health, int hunger, int air) {
    public static final int MAX = 20;
    public static final int MAX_AIR = 10;
    public static final Vitals FULL = new Vitals(MAX, MAX, MAX_AIR);

    public Vitals {
        health = Math.max(0, Math.min(MAX, health));
        hunger = Math.max(0, Math.min(MAX, hunger));
        air = Math.max(0, Math.min(MAX_AIR, air));
    }

    public boolean isDead() {
        return health == 0;
    }

    public Vitals plus(int moreHealth, int moreHunger, int moreAir) {
        return new Vitals(health + moreHealth, hunger + moreHunger, air + moreAir);
    }

    public void write(ByteWriter out) {
        out.number(health).number(hunger).number(air);
    }

    public static Vitals read(ByteReader in) {
        return new Vitals(in.number(0, MAX, "health"), in.number(0, MAX, "hunger"), in.number(0, MAX_AIR, "air"));
    }
}
