package isoterra.sim.block;

/** Builds a {@link Block}: a solid, opaque cube that drops itself and has a texture of its own name, unless told so. */
final class BlockRow {
    private final int state;
    private final String name;
    private final int hardnessTicks;
    private final ToolKind tool;
    private Block.Look look;
    private Shape shape = Shape.CUBE;
    private Opacity opacity = Opacity.OPAQUE;
    private boolean solid = true;
    private int glow;
    private String drop;
    private boolean falls;

    BlockRow(int state, String name, int hardnessTicks, ToolKind tool) {
        this.state = state;
        this.name = name;
        this.hardnessTicks = hardnessTicks;
        this.tool = tool;
        look = new Block.Look(name, name, name, "", Tint.NONE, Tint.NONE);
        drop = hardnessTicks > 0 ? name : "";
    }

    BlockRow textures(String top, String side, String bottom) {
        look = new Block.Look(top, side, bottom, "", Tint.NONE, Tint.NONE);
        return this;
    }

    BlockRow tint(Tint top, Tint other, String sideOverlay) {
        look = new Block.Look(look.top(), look.side(), look.bottom(), sideOverlay, top, other);
        return this;
    }

    BlockRow shape(Shape shape) {
        this.shape = shape;
        return this;
    }

    BlockRow opacity(Opacity opacity) {
        this.opacity = opacity;
        return this;
    }

    BlockRow passable() {
        solid = false;
        return this;
    }

    BlockRow glow(int level) {
        glow = level;
        return this;
    }

    BlockRow drops(String item) {
        drop = item;
        return this;
    }

    BlockRow falls() {
        falls = true;
        return this;
    }

    Block build() {
        return new Block(state, name, shape, look, opacity, solid, glow, hardnessTicks, tool, drop, falls);
    }
}
