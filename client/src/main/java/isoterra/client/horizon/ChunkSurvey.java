package isoterra.client.horizon;

import isoterra.client.horizon.FarPalette.Kind;
import isoterra.gen.terrain.ChunkGenerator;
import isoterra.gen.terrain.Terrain;

/**
 * Bakes the tiles of boxes from whole chunks, so that every tree and house in them is the one that a chunk will show
 * there. One thread at a time may use it.
 */
final class ChunkSurvey {
    private final Terrain terrain;
    private final FarPalette palette;
    private final ChunkGenerator generator;
    private final byte[] blocks;
    private final byte[] fluid;

    ChunkSurvey(Terrain terrain, FarPalette palette) {
        this.terrain = terrain;
        this.palette = palette;
        generator = terrain.newGenerator();
        blocks = new byte[terrain.cellCount()];
        fluid = new byte[terrain.cellCount()];
    }

    FarTile bake(FarTile.Place place) {
        FarTile tile = new FarTile(place);
        int cells = 16 >> place.level();
        for (int north = 0; north < FarTile.SIDE; north += cells) {
            for (int west = 0; west < FarTile.SIDE; west += cells) {
                generator.fill(place.blockX(west) >> 4, place.blockZ(north) >> 4, blocks, fluid);
                int tint = terrain.plantTint(place.blockX(west) + 8, place.blockZ(north) + 8);
                for (int i = 0; i < cells * cells; i++) survey(tile, west + i % cells, north + i / cells, tint);
            }
        }
        return tile;
    }

    private void survey(FarTile tile, int column, int row, int tint) {
        int middle = (1 << tile.place.level()) / 2;
        int foot = (tile.place.blockX(column) & 15) + middle + 16 * ((tile.place.blockZ(row) & 15) + middle);
        int crownTop = 0;
        int crownBottom = 0;
        int y = terrain.height() - 1;
        for (; y > 0 && kind(foot, y) != Kind.GROUND; y--) {
            if (kind(foot, y) != Kind.LEAVES) continue;
            crownTop = Math.max(crownTop, y + 1);
            crownBottom = y;
        }
        // The lower part of a trunk counts as ground, and the rest as crown.
        int trunk = 0;
        while (y + trunk + 1 < terrain.height() && kind(foot, y + trunk + 1) == Kind.LOG) trunk++;
        // In a cell as wide as a tree the trunk would be a wall, so there the crown stands on the ground.
        if (trunk > 0 || middle > 1) crownBottom = 0;
        if (middle <= 1) y += crownTop > 0 ? (trunk + 1) / 2 : trunk;

        // The sea is drawn over all that is lower than it, so a dry pit is filled to the brim.
        int sea = terrain.seaLevel();
        boolean dry = fluid[foot + 256 * sea] == 0 && kind(foot, sea) != Kind.WATER;
        int height = 1 + (dry ? Math.max(y, sea) : y);
        int below = y >= 2 && trunk == 0 && kind(foot, y - 2) == Kind.GROUND ? y - 2 : y;
        tile.setGround(column, row, height, palette.top(id(foot, y), tint), palette.side(id(foot, below), tint));
        if (crownTop > height) {
            int leaves = palette.top(id(foot, crownTop - 1), tint);
            tile.setCrown(column, row, Math.max(height, Math.min(crownBottom, crownTop - 1)), crownTop, leaves);
        }
    }

    private Kind kind(int foot, int y) {
        return palette.kind(id(foot, y));
    }

    private int id(int foot, int y) {
        return blocks[foot + 256 * y] & 255;
    }
}
