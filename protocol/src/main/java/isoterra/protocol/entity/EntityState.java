package isoterra.protocol.entity;

import isoterra.sim.codec.BadData;
import isoterra.sim.event.DroppedItem;
import isoterra.sim.item.Stack;
import isoterra.sim.mob.ArrowView;
import isoterra.sim.mob.MobType;
import isoterra.sim.mob.MobView;
import isoterra.sim.mob.type.MobTypes;
import isoterra.sim.world.PackedPos;

/** One entity as a row of whole numbers, rounded toward zero to what is enough for drawing. It is immutable. */
final class EntityState {
    // The two low bits of a key.
    static final int MOB = 0;
    static final int ARROW = 1;
    static final int DROP = 2;

    static final int MOST_FIELDS = 12;
    private static final int[] FIELD_COUNTS = {MOST_FIELDS, 6, 4};
    private static final double PER_BLOCK = 256;

    /** High to low: id | kind (2). */
    final long key;

    /** The place comes first, and then what changes most often, so that the mask of a step takes one byte. */
    final long[] fields;

    EntityState(long key, long... fields) {
        this.key = key;
        this.fields = fields;
    }

    /** Returns an entity whose fields are all 0, to which a newcomer's changes are added. */
    static EntityState blank(long key) {
        int kind = (int) (key & 3);
        BadData.requireRange("the kind of an entity", kind, MOB, DROP);
        return new EntityState(key, new long[FIELD_COUNTS[kind]]);
    }

    /** Writes a creature's key and then its fields into an array. */
    static void write(MobView mob, long[] row, int at) {
        writePlace((long) mob.id() << 2 | MOB, mob.x(), mob.y(), mob.z(), row, at);
        row[at + 4] = mob.heading() >> 8;
        row[at + 5] = mob.hurtTicks();
        row[at + 6] = mob.attackTicks();
        row[at + 7] = mob.fuseTicks();
        row[at + 8] = mob.dyingTicks();
        row[at + 9] = mob.health();
        row[at + 10] = mob.flags();
        row[at + 11] = mob.variant();
        row[at + 12] = MobTypes.ALL.indexOf(mob.type());
    }

    static void write(ArrowView arrow, long[] row, int at) {
        writePlace((long) arrow.id() << 2 | ARROW, arrow.x(), arrow.y(), arrow.z(), row, at);
        row[at + 4] = units(arrow.vx());
        row[at + 5] = units(arrow.vy());
        row[at + 6] = units(arrow.vz());
    }

    static void write(DroppedItem drop, long[] row, int at) {
        writePlace(drop.id() << 2 | DROP, drop.x(), drop.y(), drop.z(), row, at);
        row[at + 4] = drop.stack().pack();
    }

    private static void writePlace(long key, double x, double y, double z, long[] row, int at) {
        row[at] = key;
        row[at + 1] = units(x);
        row[at + 2] = units(y);
        row[at + 3] = units(z);
    }

    static int fieldCount(long key) {
        return FIELD_COUNTS[(int) (key & 3)];
    }

    int kind() {
        return (int) (key & 3);
    }

    MobView toMob() {
        MobType type = MobTypes.ALL.get(within(11, MobTypes.ALL.size() - 1));
        return new MobView(
                (int) (key >> 2),
                type,
                length(0),
                length(1),
                length(2),
                within(3, 255) << 8,
                within(8, type.health),
                within(4, 255),
                within(6, 255),
                within(7, 255),
                within(5, 255),
                within(10, 255),
                within(9, 255));
    }

    ArrowView toArrow() {
        return new ArrowView((int) (key >> 2), length(0), length(1), length(2), length(3), length(4), length(5));
    }

    DroppedItem toDrop() {
        try {
            return new DroppedItem(
                    key >> 2, Stack.unpack(within(3, Integer.MAX_VALUE)), length(0), length(1), length(2));
        } catch (IllegalArgumentException e) {
            throw new BadData("a bad dropped item: " + e.getMessage());
        }
    }

    private static long units(double blocks) {
        return (long) (blocks * PER_BLOCK);
    }

    private double length(int field) {
        double length = fields[field] / PER_BLOCK;
        BadData.requireWithin("a position", length, 2.0 * PackedPos.LIMIT);
        return length;
    }

    private int within(int field, int greatest) {
        BadData.requireRange("a field of an entity", fields[field], 0, greatest);
        return (int) fields[field];
    }
}
