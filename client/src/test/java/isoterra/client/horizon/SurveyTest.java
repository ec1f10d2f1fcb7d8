package isoterra.client.horizon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import isoterra.client.horizon.FarTile.Place;
import isoterra.client.texture.Tiles;
import isoterra.gen.chunk.Outline;
import isoterra.gen.terrain.Terrain;
import isoterra.gen.terrain.Terrains;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurveyTest {
    private static final Tiles TILES = Tiles.STANDARD;

    /** Beta's land breaks up beyond 12,550,000 blocks, as the original's did. */
    @ParameterizedTest
    @CsvSource({"classic,-30000000", "craft,30000000", "beta,12000000", "wilds,30000000"})
    void outlinesGiveTheGroundAndTheWoodsOfTheChunks(String name, int origin) {
        Terrain terrain = Terrains.named(name, 3);
        FarPalette palette = new FarPalette(terrain, TILES);
        ChunkSurvey chunks = new ChunkSurvey(terrain, palette);
        int cells = 0;
        int sameGround = 0;
        int realCrowns = 0;
        double guessedCrowns = 0;
        for (int i = 0; i < 36; i++) {
            Place place = new Place(0, origin / 32 + 23 * (i % 6), origin / 32 + 23 * (i / 6));
            int[] shapes = chunks.bake(place, Map.of()).shapes[0];
            for (int cell = 0; cell < shapes.length; cell += 11, cells++) {
                Outline outline = terrain.outline(place.blockX(cell % FarTile.SIDE), place.blockZ(cell / FarTile.SIDE));
                int ground = outline.frozen() ? Math.max(outline.height(), terrain.seaLevel()) : outline.height();
                sameGround += shapes[cell] >> 16 == ground + 1 ? 1 : 0;
                realCrowns += (shapes[cell] & 255) > shapes[cell] >> 16 ? 1 : 0;
                guessedCrowns += outline.woods().cover();
            }
        }
        // The rest are trunks, boulders, houses and the mouths of caves.
        assertTrue(sameGround > 0.95 * cells, sameGround + " of " + cells);
        assertTrue(realCrowns > 100, realCrowns + " crowns");
        assertEquals(realCrowns, guessedCrowns, 0.25 * realCrowns);
    }

    @Test
    void noSlopeRisesThroughItsCeilingEvenAtATilesEdge() {
        Terrain terrain = Terrains.named("wilds", 0);
        OutlineSurvey survey = new OutlineSurvey(terrain, new FarPalette(terrain, TILES));
        FarTile[] four = new FarTile[4];
        for (int i = 0; i < 4; i++) four[i] = survey.bake(new Place(4, -1 + i % 2, -10 + i / 2), Map.of());
        for (int corner = 0; corner < 4 * FarTile.SIDE * FarTile.SIDE; corner++) {
            int column = corner / 4 % FarTile.SIDE;
            int row = corner / 4 / FarTile.SIDE;
            int x = column + corner % 2;
            int z = row + corner / 2 % 2;
            int height = four[x / 32 + 2 * (z / 32)].shapes[0][x % 32 + 32 * (z % 32)] & 255;
            for (int mip = 1; mip < FarTile.MIPS; mip++) {
                assertTrue(four[0].shapes[mip][(column >> mip) + (32 >> mip) * (row >> mip)] >= height);
            }
        }
    }
}
