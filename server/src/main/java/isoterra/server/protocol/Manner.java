package isoterra.server.protocol;

import isoterra.server.bytes.ByteReader;
import isoterra.server.bytes.ByteWriter;
import isoterra.server.bytes.Malformed;
import isoterra.server.changes.CellPos;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What others see of a player besides the pose.
 *
 * @param held an item
 * @param armour four items, from the head down
 * @param swings the low byte of the count of blows and uses
 * @param hurtTicks counts down from {@link #HURT_TICKS} after a wound
 * @param deadTicks how long the player has been dead, up to 255; 0 for the living
 * @param digging the cell being mined, if any
 */
public record Manner(
        boolean sneaking,
        int held,
        List<Integer> armour,
        int swings,
        int hurtTicks,
        int deadTicks,
        @Nullable CellPos digging,
        int digPercent) {
    public static final int HURT_TICKS = 10;

    private static final List<Integer> BARE = List.of(0, 0, 0, 0);

    public Manner {
        armour = List.copyOf(armour);
        Malformed.requireRange("the pieces of armour", armour.size(), BARE.size(), BARE.size());
        Malformed.requireRange("a percentage", digPercent, 0, 100);
        for (int item : armour) Goods.requireItem(item);
        Goods.requireItem(held);
    }

    /** All that Craft's protocol says of a player. */
    public static Manner holding(int item) {
        return new Manner(false, item, BARE, 0, 0, 0, null, 0);
    }

    static Manner read(ByteReader in) {
        return new Manner(
                in.bool(),
                in.unsigned(),
                List.of(in.unsigned(), in.unsigned(), in.unsigned(), in.unsigned()),
                in.u8(),
                in.u8(),
                in.u8(),
                in.bool() ? CellPos.read(in) : null,
                in.u8());
    }

    void write(ByteWriter out) {
        out.bool(sneaking).unsigned(held);
        for (int item : armour) out.unsigned(item);
        out.u8(swings).u8(hurtTicks).u8(deadTicks).bool(digging != null);
        if (digging != null) digging.write(out);
        out.u8(digPercent);
    }
}
