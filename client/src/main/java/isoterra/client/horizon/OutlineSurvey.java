package isoterra.client.horizon;

import isoterra.client.texture.Grain;
import isoterra.gen.terrain.Outline;
import isoterra.gen.terrain.Terrain;

/** Bakes the coarser tiles from one {@link Outline} for each cell. The ground is the real one; the trees are dice. */
record OutlineSurvey(Terrain terrain, FarPalette palette) {
    /** Up to this level a cell is no wider than a tree, and so has one or none. */
    private static final int LAST_LEVEL_OF_CROWNS = 2;

    FarTile bake(FarTile.Place place) {
        FarTile tile = new FarTile(place);
        for (int row = 0; row < FarTile.SIDE; row++) {
            for (int column = 0; column < FarTile.SIDE; column++) survey(tile, column, row);
        }
        return tile;
    }

    private void survey(FarTile tile, int column, int row) {
        int level = tile.place.level();
        int middle = (1 << level) / 2 & ~3;
        int x = tile.place.blockX(column) + middle;
        int z = tile.place.blockZ(row) + middle;
        Outline outline = terrain.outline(x, z);
        if (outline.frozen() && outline.height() < terrain.seaLevel()) {
            tile.setGround(column, row, terrain.seaLevel() + 1, palette.ice, palette.ice);
            return;
        }
        int tint = terrain.plantTint(x, z);
        int ground = outline.height() + 1;
        int top = palette.top(outline.block(), tint);
        int under = palette.side(outline.block(), tint);
        Outline.Woods woods = outline.woods();
        int leaves = palette.top(woods.leaves(), tint);
        double tall = woods.height() * (0.7 + 0.55 * Grain.speck(300, x, z));

        if (level <= LAST_LEVEL_OF_CROWNS) {
            tile.setGround(column, row, ground, top, under);
            if (Grain.speck(301, x, z) < woods.cover()) {
                tile.setCrown(column, row, ground + (int) (0.35 * tall), ground + (int) tall, leaves);
            }
            return;
        }
        // A wide cell holds several trees, and becomes one box of their mean height.
        int dice = 3 * (level - LAST_LEVEL_OF_CROWNS);
        int crowns = 0;
        for (int die = 0; die < dice; die++) crowns += Grain.speck(301 + die, x, z) < woods.cover() ? 1 : 0;
        // Seen at a slant, trees hide more than they cover, and show more of their shaded sides.
        double hidden = 1 - Math.pow(1 - (double) crowns / dice, 3);
        double shade = 1 - hidden * (0.08 + 0.16 * Grain.speck(299, x, z));
        tile.setGround(
                column,
                row,
                ground + (int) Math.round(0.8 * hidden * tall),
                FarPalette.mix(top, leaves, hidden, shade),
                FarPalette.mix(under, leaves, hidden, shade));
    }
}
