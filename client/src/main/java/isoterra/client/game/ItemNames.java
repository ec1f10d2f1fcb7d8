package isoterra.client.game;

import isoterra.sim.item.Items;
import isoterra.sim.block.Block;
import isoterra.sim.block.Blocks;
import isoterra.sim.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The names by which settings, commands and the renderer know items. */
public final class ItemNames {
    private ItemNames() {}

    /** Everything that a player can take in hand. */
    public static List<Integer> offered(Rules rules) {
        List<Integer> items = new ArrayList<>(
                Items.placeable(rules).stream().map(Block::state).toList());
        items.addAll(List.of(Items.BUCKET, Items.WATER_BUCKET, Items.LAVA_BUCKET));
        return items;
    }

    /** The empty name is an empty hand, and an item that this game does not have. */
    public static String of(int item) {
        return switch (item) {
            case Items.BUCKET -> "bucket";
            case Items.WATER_BUCKET -> "water_bucket";
            case Items.LAVA_BUCKET -> "lava_bucket";
            default -> Items.isPlaceable(item, Rules.NATIVE) ? Blocks.get(item).name() : "";
        };
    }

    /** The item of a name, in any case and with spaces or underscores, or {@link Items#NOTHING}. */
    public static int find(String name, Rules rules) {
        String wanted = name.toLowerCase(Locale.ROOT).replace(' ', '_').replace("wood_log", "log");
        return offered(rules).stream()
                .filter(item -> of(item).equals(wanted))
                .findFirst()
                .orElse(Items.NOTHING);
    }

    public static String label(int item) {
        String name = of(item).replace('_', ' ');
        if (name.isEmpty() || item == Blocks.TNT) return name.toUpperCase(Locale.ROOT);
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }
}
