package isoterra.client.horizon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import isoterra.client.horizon.FarTile.Place;
import isoterra.client.texture.Tiles;
import isoterra.gen.terrain.Terrain;
import isoterra.gen.terrain.Terrains;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurveyTest {
    private static final Tiles TILES = new Tiles();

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
        int guessedCrowns = 0;
        for (int i = 0; i < 16; i++) {
            Place place = new Place(2, origin / 128 + 9 * (i % 4), origin / 128 + 9 * (i / 4));
            int[] real = chunks.bake(new Place(1, 2 * place.tileX(), 2 * place.tileZ())).shapes[0];
            int[] guessed = new OutlineSurvey(terrain, palette).bake(place).shapes[0];
            for (int cell = 0; cell < 256; cell++, cells++) {
                int exact = real[2 * (cell % 16) + 2 * FarTile.SIDE * (cell / 16)];
                int estimate = guessed[cell % 16 + FarTile.SIDE * (cell / 16)];
                sameGround += exact >> 16 == estimate >> 16 ? 1 : 0;
                realCrowns += (exact & 255) > exact >> 16 ? 1 : 0;
                guessedCrowns += (estimate & 255) > estimate >> 16 ? 1 : 0;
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
        for (int i = 0; i < 4; i++) four[i] = survey.bake(new Place(4, -1 + i % 2, -10 + i / 2));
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
