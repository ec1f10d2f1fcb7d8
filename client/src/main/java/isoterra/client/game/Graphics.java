package isoterra.client.game;

import isoterra.client.scene.Scene;
import isoterra.client.stream.QuadStore;
import isoterra.client.stream.StreamedWorld;
import org.joml.Matrix4fc;

/** What draws the world. The game's logic knows no more of it than this, and so runs with no GL context. */
public interface Graphics {
    QuadStore quadStore();

    void draw(Scene scene, StreamedWorld world);

    /** The last frame's matrix from a position less the camera's to clip space. */
    Matrix4fc viewProjection();

    /** A line of figures about the last frame. */
    String figures();
}
