package isoterra.server.avatar;

import isoterra.sim.block.Block;
import isoterra.sim.block.Blocks;
import isoterra.sim.block.Shape;
import isoterra.sim.rules.Rules;
import java.util.List;

/** What a hand can hold. A block's item is its state; the others have Craft Survival's numbers. */
public final class Items {
    public static final int NOTHING = 0;
    public static final int BUCKET = 23;
    public static final int WATER_BUCKET = 24;
    public static final int LAVA_BUCKET = 27;
    public static final int MAX = 0xFFFF;

    private Items() {}

    /** The blocks that a player may place. */
    public static List<Block> placeable(Rules rules) {
        return Blocks.palette().stream()
                .filter(block -> isPlaceable(block.state(), rules))
                .toList();
    }

    public static boolean isPlaceable(int item, Rules rules) {
        if (!Blocks.isStorable(item) || (item > Blocks.GLASS && item < Blocks.CRAFT_IDS)) return false;
        Block block = Blocks.get(item);
        if (block.shape() == Shape.NONE || !block.breakable()) return false;
        return rules == Rules.NATIVE || (item <= Blocks.GLASS && (item < Blocks.SNOW || item > Blocks.IRON_ORE));
    }
}
