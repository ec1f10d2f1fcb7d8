package isoterra.client.render.pass;

import isoterra.client.render.device.Device;
import isoterra.client.render.device.Image;
import isoterra.client.render.device.Mipmaps;
import isoterra.client.render.device.QuadRanges;
import isoterra.client.render.device.Sampler;
import isoterra.client.render.device.ShaderProgram;
import isoterra.client.render.gpu.DrawState;
import isoterra.client.render.gpu.GpuBuffer;
import isoterra.client.render.gpu.TextureFormat;
import isoterra.client.render.gpu.TextureSpec;
import isoterra.client.render.gpu.VertexArray;
import isoterra.client.render.gpu.VertexAttribute;
import isoterra.client.scene.Camera;
import isoterra.client.scene.CloudField;
import isoterra.client.scene.Scene;
import java.util.Arrays;

/** Blends the blocky clouds of {@code fast} over the picture. */
final class CloudPass {
    /** As in {@code far_cloud.vert}. */
    private static final int RING_QUADS = 16;

    private static final DrawState SHEET = DrawState.OPAQUE.blended().keepingDepth();
    private static final DrawState BOX_DEPTH =
            DrawState.OPAQUE.culling(DrawState.Cull.BACK).writing(DrawState.Channels.NONE);
    private static final DrawState BOX_COLOUR =
            DrawState.OPAQUE.culling(DrawState.Cull.BACK).blended();

    private final Device device;
    private final VertexArray vertexArray;
    private final int quadCount;
    private final int quadsSeenFromBelow;
    private final ShaderProgram boxes;
    private final ShaderProgram sheet;
    private final Image plan;
    private final QuadRanges ring = new QuadRanges();

    CloudPass(Device device) {
        this.device = device;
        byte[] cover = CloudField.plan();
        float[] fromBelow = CloudField.vertices(cover, false);
        float[] rest = CloudField.vertices(cover, true);
        float[] vertices = Arrays.copyOf(fromBelow, fromBelow.length + rest.length);
        System.arraycopy(rest, 0, vertices, fromBelow.length, rest.length);
        quadsSeenFromBelow = fromBelow.length / (4 * CloudField.VERTEX_FLOATS);
        quadCount = vertices.length / (4 * CloudField.VERTEX_FLOATS);
        GpuBuffer buffer = device.own(device.gpu.newBuffer(GpuBuffer.Use.VERTICES));
        buffer.replace(vertices, vertices.length);
        vertexArray = device.newQuadArray(buffer, VertexAttribute.VEC2, VertexAttribute.VEC4);
        boxes = device.newProgram("cloud.vert", "cloud.frag");
        sheet = device.newProgram("far_cloud.vert", "far_cloud.frag");
        TextureSpec spec =
                TextureSpec.flat(TextureFormat.R8, CloudField.CELLS, CloudField.CELLS, TextureSpec.Filter.TRILINEAR);
        plan = new Image(device, spec.repeating().withAllLevels());
        Mipmaps.write(plan.texture(), cover);
    }

    /** How far the clouds' base is above the eye. */
    static double above(Camera camera, int seaLevel) {
        return seaLevel + CloudField.ALTITUDE - camera.y();
    }

    void draw(RenderFrame frame) {
        if (FarField.shows(frame)) {
            plan.bind(Sampler.CLOUD_COVER);
            place(sheet, frame);
            ring.add(0, RING_QUADS);
            device.drawTerrain(sheet, SHEET, ring);
        }
        place(boxes, frame);
        boolean below = above(frame.scene().camera, frame.world().terrain().seaLevel()) > 0;
        int quads = below ? quadsSeenFromBelow : quadCount;
        // Depth goes first, so that only the nearest face of the clouds is blended.
        device.drawQuads(boxes, BOX_DEPTH, vertexArray, 0, quads);
        device.drawQuads(boxes, BOX_COLOUR, vertexArray, 0, quads);
    }

    private static void place(ShaderProgram program, RenderFrame frame) {
        Scene scene = frame.scene();
        double drift = scene.animationSeconds * CloudField.BLOCKS_PER_SECOND;
        program.set(
                "field",
                (float) ((drift - scene.camera.x()) % CloudField.WIDTH),
                (float) above(scene.camera, frame.world().terrain().seaLevel()),
                (float) (-scene.camera.z() % CloudField.WIDTH),
                CloudField.WIDTH);
    }
}
