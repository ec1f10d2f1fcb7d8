package isoterra.client.demo;

import isoterra.client.scene.Camera;
import isoterra.client.scene.Scene;
import isoterra.gen.terrain.Terrain;
import org.joml.Vector3d;

/**
 * The flight of {@code play --demo} and of the rendering benchmark: a lap of a {@link Circuit} in one day. It depends on
 * the terrain alone. Immutable.
 */
public final class FlyOver {
    public static final double LAP_SECONDS = 300;
    /** The terrain and seed of the flight, unless others are asked for. */
    public static final String TERRAIN = "wilds";

    public static final long SEED = 0;

    /**
     * The time of day at even steps round the lap. It lingers while the sun is low, which is when the path leads toward
     * it, and hurries through the night.
     */
    private static final double[] TIMES = {0.33, 0.4, 0.45, 0.475, 0.495, 0.53, 0.92, 1, 1.03, 1.08, 1.16, 1.25, 1.33};

    private static final double LOOK_AHEAD_LAPS = 0.03;

    private final Circuit circuit;

    public FlyOver(Terrain terrain) {
        circuit = Circuit.over(terrain);
    }

    public Scene at(double seconds) {
        double laps = seconds / LAP_SECONDS;
        Vector3d eye = circuit.at(laps);
        Vector3d ahead = circuit.at(laps + LOOK_AHEAD_LAPS).sub(circuit.at(laps - LOOK_AHEAD_LAPS / 2));
        // The eye strays to the left, where the peaks are, and back.
        double yaw = Math.atan2(-ahead.x, -ahead.z) + 0.3 - 0.3 * Math.cos(6 * Math.PI * laps);
        double pitch = -0.1 + 0.25 * ahead.y / ahead.length();
        Scene scene = new Scene(new Camera(eye.x, eye.y, eye.z, (float) yaw, (float) pitch, 65));
        double step = laps % 1 * (TIMES.length - 1);
        scene.timeOfDay = (TIMES[(int) step] + step % 1 * (TIMES[(int) step + 1] - TIMES[(int) step])) % 1;
        scene.animationSeconds = seconds;
        return scene;
    }
}
