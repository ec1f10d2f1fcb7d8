package isoterra.sim.block;

/** What a player can mine with. */
public enum Tool {
    HAND(0, ToolKind.NONE, 100),
    SHOVEL(20, ToolKind.SHOVEL, 35),
    PICKAXE(21, ToolKind.PICKAXE, 35),
    SWORD(22, ToolKind.SWORD, 50),
    IRON_PICKAXE(31, ToolKind.PICKAXE, 20),
    IRON_SWORD(32, ToolKind.SWORD, 35),
    IRON_SHOVEL(33, ToolKind.SHOVEL, 20),
    STONE_PICKAXE(4096, ToolKind.PICKAXE, 27),
    STONE_SWORD(4097, ToolKind.SWORD, 42),
    STONE_SHOVEL(4098, ToolKind.SHOVEL, 27);

    /** The mining time of a block that cannot be mined. */
    public static final int NEVER = Integer.MAX_VALUE;

    private final int craftItemId;
    private final ToolKind kind;
    private final int timePercent;

    Tool(int craftItemId, ToolKind kind, int timePercent) {
        this.craftItemId = craftItemId;
        this.kind = kind;
        this.timePercent = timePercent;
    }

    /** The tool that a held item is; the hand for any other item. */
    public static Tool ofCraftItem(int itemId) {
        for (Tool tool : values()) {
            if (tool.craftItemId == itemId) return tool;
        }
        return HAND;
    }

    /** The ticks that mining a block takes, rounded up, or {@link #NEVER}. */
    public int miningTicks(Block block) {
        if (!block.breakable()) return NEVER;
        int percent = kind == block.tool() ? timePercent : 100;
        return (block.hardnessTicks() * percent + 99) / 100;
    }
}
