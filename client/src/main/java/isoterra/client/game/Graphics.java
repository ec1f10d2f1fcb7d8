package isoterra.client.game;

import isoterra.client.scene.Scene;
import isoterra.client.settings.Quality;
import isoterra.client.stream.QuadStore;
import isoterra.client.stream.StreamedWorld;
import java.util.Map;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** What draws the world. The game's logic knows no more of it than this, and so runs with no GL context. */
public interface Graphics {
    QuadStore quadStore();

    /** Chooses the preset, and whether there is land beyond the chunks. It costs nothing unless they have changed. */
    default void configure(Quality quality, boolean horizon) {}

    /** Why the preset asked for is not the one in use, once for each failure. */
    default @Nullable String takeWarning() {
        return null;
    }

    /** The milliseconds of each pass of a recent frame, in order. Passes are timed only while this is being asked. */
    default Map<String, Double> passMillis() {
        return Map.of();
    }

    void draw(Scene scene, StreamedWorld world);

    /** The last frame's matrix from a position less the camera's to clip space. */
    Matrix4fc viewProjection();

    /** A line of figures about the last frame. */
    String figures();
}
