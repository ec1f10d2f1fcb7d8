package isoterra.client.gl.pass;

import static org.lwjgl.opengl.GL33C.*;

import isoterra.client.gl.device.Device;
import isoterra.client.gl.device.Program;
import isoterra.client.gl.device.QuadIndices;
import isoterra.client.scene.Camera;
import isoterra.client.scene.CloudField;
import isoterra.client.scene.Scene;

/** Blends the clouds over the picture. */
public final class CloudPass {
    private final Device device;
    private final int vertexArray;
    private final int quadCount;
    private final Program program;
    private final int field;

    public CloudPass(Device device, QuadIndices indices) {
        this.device = device;
        float[] vertices = CloudField.vertices();
        quadCount = vertices.length / (4 * CloudField.VERTEX_FLOATS);
        glBindBuffer(GL_ARRAY_BUFFER, device.newBuffer());
        glBufferData(GL_ARRAY_BUFFER, vertices, GL_STATIC_DRAW);
        vertexArray = indices.newVertexArray(2, 4);
        program = new Program(device, "cloud.vert", "cloud.frag");
        field = program.uniform("field");
    }

    /** How far the clouds' base is above the eye. */
    public static double above(Camera camera, int seaLevel) {
        return seaLevel + CloudField.ALTITUDE - camera.y();
    }

    public void draw(Scene scene, int seaLevel) {
        double drift = scene.animationSeconds * CloudField.BLOCKS_PER_SECOND;
        glBindVertexArray(vertexArray);
        program.use();
        glUniform4f(
                field,
                (float) ((drift - scene.camera.x()) % CloudField.WIDTH),
                (float) above(scene.camera, seaLevel),
                (float) (-scene.camera.z() % CloudField.WIDTH),
                CloudField.WIDTH);
        // Depth goes first, so that only the nearest face of the clouds is blended.
        glEnable(GL_CULL_FACE);
        glColorMask(false, false, false, false);
        device.drawQuads(0, quadCount);
        glColorMask(true, true, true, true);
        glEnable(GL_BLEND);
        device.drawQuads(0, quadCount);
        glDisable(GL_BLEND);
        glDisable(GL_CULL_FACE);
    }
}
