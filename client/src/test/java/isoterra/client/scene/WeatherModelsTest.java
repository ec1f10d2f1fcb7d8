package isoterra.client.scene;

import static org.junit.jupiter.api.Assertions.*;

import isoterra.client.texture.Tiles;
import isoterra.sim.block.Blocks;
import isoterra.sim.block.Cell;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

class WeatherModelsTest {
    private static final int GROUND = 10;
    private static final int ROOF = 40;

    /** Level ground, with a roof of glass far above wherever x is negative. */
    private static final SceneWorld HALF_ROOFED = new SceneWorld() {
        @Override
        public int cell(int x, int y, int z) {
            return Cell.of(y < GROUND ? Blocks.STONE : y == ROOF && x < 0 ? Blocks.GLASS : Blocks.AIR);
        }

        @Override
        public int height() {
            return 64;
        }

        @Override
        public int skyLight(int x, int y, int z) {
            return 15;
        }

        @Override
        public int glow(int x, int y, int z) {
            return 0;
        }
    };

    @Test
    void rainAndSnowFallOnlyUnderOpenSkyAndAboveTheGround() {
        SceneModels models = new SceneModels(Tiles.STANDARD);
        Scene scene = new Scene(new Camera(0, GROUND + 2, 0, 0, 0, 90));
        for (int kind = 0; kind < 3; kind++) {
            scene.rain = kind == 1 ? 1 : 0;
            scene.snow = kind == 2 ? 1 : 0;
            models.build(scene, HALF_ROOFED, scene.camera.viewProjection(1, new Matrix4f()));
            int quads = models.handStart() - models.weatherStart();
            assertTrue(kind == 0 ? quads == 0 : quads > 100, quads + " quads");
            for (int vertex = 4 * models.weatherStart(); vertex < 4 * models.handStart(); vertex++) {
                int at = vertex * ModelMesh.VERTEX_FLOATS;
                assertTrue(models.mesh().floats()[at] > -0.05 && models.mesh().floats()[at + 1] > -2.4);
            }
        }
    }
}
