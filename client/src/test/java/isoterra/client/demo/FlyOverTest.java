package isoterra.client.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import isoterra.client.scene.Camera;
import isoterra.client.scene.Scene;
import isoterra.gen.terrain.Terrain;
import isoterra.gen.terrain.Terrains;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlyOverTest {
    private static final double STEP_SECONDS = 0.1;

    @ParameterizedTest
    @CsvSource({"wilds,0", "wilds,7", "beta,1", "craft,0", "classic,0"})
    void itGlidesClearOfTheLandAndIntoItsNextLap(String name, long seed) {
        Terrain terrain = Terrains.named(name, seed);
        FlyOver flight = new FlyOver(terrain);
        for (int step = 0; step * STEP_SECONDS < FlyOver.LAP_SECONDS + 1; step++) {
            Scene scene = flight.at(step * STEP_SECONDS);
            Scene next = flight.at((step + 1) * STEP_SECONDS);
            Camera eye = scene.camera;
            String when = "at " + step * STEP_SECONDS + " s";
            int ground = terrain.surfaceHeight(eye.blockX(), eye.blockZ());
            assertTrue(eye.y() > (ground > terrain.seaLevel() ? ground + 30 : terrain.seaLevel() + 5), when);

            Vector3d bend = place(flight.at((step + 2) * STEP_SECONDS))
                    .add(place(scene))
                    .fma(-2, place(next));
            assertTrue(bend.length() / (STEP_SECONDS * STEP_SECONDS) < 4, "a jolt " + when);
            assertEquals(0, Math.IEEEremainder(next.camera.yaw() - eye.yaw(), 2 * Math.PI), 0.15 * STEP_SECONDS, when);
            assertEquals(0, Math.IEEEremainder(next.timeOfDay - scene.timeOfDay, 1), 0.02 * STEP_SECONDS, when);
        }
    }

    private static Vector3d place(Scene scene) {
        return new Vector3d(scene.camera.x(), scene.camera.y(), scene.camera.z());
    }
}
