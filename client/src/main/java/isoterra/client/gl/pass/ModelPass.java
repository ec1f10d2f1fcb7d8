package isoterra.client.gl.pass;

import static org.lwjgl.opengl.GL33C.*;

import isoterra.client.gl.device.Device;
import isoterra.client.gl.device.Program;
import isoterra.client.gl.device.QuadIndices;
import isoterra.client.scene.Camera;
import isoterra.client.scene.ModelMesh;
import isoterra.client.scene.Scene;
import isoterra.client.scene.SceneModels;
import isoterra.client.scene.Surroundings;
import isoterra.client.texture.Tiles;
import java.nio.FloatBuffer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.lwjgl.BufferUtils;

/** Draws what is built afresh each frame: bodies, markers and the first-person hand. */
public final class ModelPass {
    /** The hand keeps its size when the player's field of view changes. */
    private static final float HAND_FIELD_OF_VIEW = 66;
    /** The hand is squeezed into the nearest part of the depth range, so it never sinks into a wall. */
    private static final double HAND_DEPTH = 0.02;

    private final Device device;
    private final int buffer;
    private final int vertexArray;
    private final Program program;
    private final int projection;
    private final SceneModels models;
    private final Matrix4f handProjection = new Matrix4f();
    private final float[] matrix = new float[16];
    private FloatBuffer scratch = BufferUtils.createFloatBuffer(1);

    public ModelPass(Device device, QuadIndices indices, Tiles tiles) {
        this.device = device;
        models = new SceneModels(tiles);
        buffer = device.newBuffer();
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        vertexArray = indices.newVertexArray(3, 3, 3, 4, 3);
        program = new Program(device, "model.vert", "model.frag");
        projection = program.uniform("projection");
    }

    public void prepare(Scene scene, Surroundings world) {
        models.build(scene, world);
        ModelMesh mesh = models.mesh();
        if (scratch.capacity() < mesh.floats().length) scratch = BufferUtils.createFloatBuffer(mesh.floats().length);
        scratch.clear().put(mesh.floats(), 0, mesh.quadCount() * 4 * ModelMesh.VERTEX_FLOATS);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, scratch.flip(), GL_STREAM_DRAW);
    }

    public void drawBodies(Matrix4fc viewProjection) {
        draw(viewProjection, 0, models.markersStart());
    }

    public void drawMarkers(Matrix4fc viewProjection) {
        glEnable(GL_BLEND);
        glDepthMask(false);
        draw(viewProjection, models.markersStart(), models.handStart());
        glDepthMask(true);
        glDisable(GL_BLEND);
    }

    public void drawHand(float aspect) {
        glDepthRange(0, HAND_DEPTH);
        draw(
                Camera.projection(HAND_FIELD_OF_VIEW, aspect, handProjection),
                models.handStart(),
                models.mesh().quadCount());
        glDepthRange(0, 1);
    }

    private void draw(Matrix4fc transform, int firstQuad, int endQuad) {
        if (firstQuad == endQuad) return;
        glBindVertexArray(vertexArray);
        program.use();
        glUniformMatrix4fv(projection, false, transform.get(matrix));
        device.drawQuads(firstQuad, endQuad - firstQuad);
    }
}
