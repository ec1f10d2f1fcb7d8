package isoterra.sim.item;

import isoterra.sim.block.Tool;
import isoterra.sim.rules.Rules;
import org.jspecify.annotations.Nullable;

/**
 * One row of the item registry, {@link Items}.
 *
 * @param id for a block's item, the block's state
 * @param name what saves and commands call it, such as {@code iron_pickaxe}
 * @param isBlock whether it is the item of the block whose state is {@code id}
 * @param tool how it mines
 * @param damage of a blow with it, in health points
 * @param food the hunger points that eating it gives; 0 if it is no food
 * @param worn where it is worn; null if it is no armour
 * @param armour the points that it gives when worn
 */
public record Item(
        int id,
        String name,
        boolean isBlock,
        int stackSize,
        Tool tool,
        int damage,
        int food,
        @Nullable ArmourSlot worn,
        int armour) {

    /** Whether a game under these rules has it in its recipes, palette and commands. */
    public boolean isOffered(Rules rules) {
        return Items.offered(rules).contains(this);
    }
}
