package isoterra.client.texture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class NormalMapTest {
    @Test
    void normalsLeanIntoADarkGrooveAndNowhereElse() {
        int[] normals = NormalMap.pixels(new Tile((x, y) -> x == 0 ? 0xFF404040 : 0xFF909090), 0);
        assertTrue((normals[1] >> 16 & 255) < 100, "right of the groove, to the left");
        assertTrue((normals[15] >> 16 & 255) > 156, "across the tile's edge, to the right");
        assertEquals(128, normals[1] >> 8 & 255);
        assertEquals(NormalMap.FLAT, normals[8]);
    }

    @Test
    void aTileWithHolesHasTheFacesNormal() {
        Tiles tiles = Tiles.STANDARD;
        for (int normal : NormalMap.pixels(tiles.tile(tiles.layer("leaves")), 0)) assertEquals(NormalMap.FLAT, normal);
    }
}
