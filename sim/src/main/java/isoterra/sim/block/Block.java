package isoterra.sim.block;

/**
 * One row of the block registry, {@link Blocks}.
 *
 * @param state the 16-bit number that a cell holds
 * @param name what saves and terrains call it, such as {@code coal_ore}
 * @param solid whether bodies collide with it, as a full cube
 * @param glow the light that it gives to each of its six neighbours, or 0
 * @param hardnessTicks the time to mine it by hand; 0 if it can be neither mined nor blown up
 * @param drop the name of the item that mining yields; empty for none
 * @param falls whether it falls when there is air under it
 */
public record Block(
        int state,
        String name,
        Shape shape,
        Look look,
        Opacity opacity,
        boolean solid,
        int glow,
        int hardnessTicks,
        ToolKind tool,
        String drop,
        boolean falls) {

    /** Texture names and tints. {@code sideOverlay} is drawn over the sides in the top's tint; empty for none. */
    public record Look(String top, String side, String bottom, String sideOverlay, Tint topTint, Tint otherTint) {}

    public String texture(Face face) {
        return switch (face) {
            case UP -> look.top();
            case DOWN -> look.bottom();
            default -> look.side();
        };
    }

    public Tint tint(Face face) {
        return face == Face.UP ? look.topTint() : look.otherTint();
    }

    public boolean opaque() {
        return opacity == Opacity.OPAQUE;
    }

    public boolean breakable() {
        return hardnessTicks > 0;
    }

    /** The block byte of Craft Survival, or −1 if it has no such block. */
    public int craftId() {
        return state < Blocks.CRAFT_IDS ? state : -1;
    }
}
