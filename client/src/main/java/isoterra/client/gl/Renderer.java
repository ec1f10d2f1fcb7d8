package isoterra.client.gl;

import static org.lwjgl.opengl.GL33C.*;

import isoterra.client.gl.device.Device;
import isoterra.client.gl.device.QuadBuffer;
import isoterra.client.gl.device.QuadIndices;
import isoterra.client.gl.device.Target;
import isoterra.client.gl.device.Textures;
import isoterra.client.gl.device.TintMap;
import isoterra.client.gl.pass.CloudPass;
import isoterra.client.gl.pass.FrameUniforms;
import isoterra.client.gl.pass.ModelPass;
import isoterra.client.gl.pass.PostPass;
import isoterra.client.gl.pass.SkyPass;
import isoterra.client.gl.pass.SolidPass;
import isoterra.client.gl.pass.WaterPass;
import isoterra.client.scene.Scene;
import isoterra.client.stream.QuadStore;
import isoterra.client.stream.StreamedWorld;
import isoterra.client.stream.VisibleSections;
import isoterra.client.texture.Tiles;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * Draws a {@link Scene} in a {@link StreamedWorld}. It belongs to the thread whose GL context is current.
 *
 * <pre>{@code
 * try (Renderer renderer = new Renderer();
 *         StreamedWorld world = new StreamedWorld(terrain, feed, renderer.quadStore())) {
 *     // Each frame:
 *     world.update(scene.camera, viewDistance);
 *     renderer.draw(scene, world, 0, width, height);
 * }
 * }</pre>
 */
public final class Renderer implements AutoCloseable {
    /** Figures of the last frame, for the debug screen. */
    public record Figures(int visibleSections, int drawCalls, long quadsDrawn, long meshBufferBytes) {}

    private final Device device = new Device();
    private final Tiles tiles = new Tiles();
    private final Matrix4f viewProjection = new Matrix4f();
    private final VisibleSections visible;

    private final QuadBuffer quads = new QuadBuffer(device);
    private final QuadIndices indices = new QuadIndices(device);
    private final Textures textures = new Textures(device, tiles);
    private final TintMap tints = new TintMap(device);
    private final Target picture = new Target(device, GL_RGB10_A2);
    private final FrameUniforms uniforms = new FrameUniforms(device);

    private final SolidPass solids = new SolidPass(device, indices);
    private final ModelPass models = new ModelPass(device, indices, tiles);
    private final SkyPass sky = new SkyPass(device);
    private final CloudPass clouds = new CloudPass(device, indices);
    private final WaterPass water = new WaterPass(device, indices);
    private final PostPass post = new PostPass(device);

    /** Throws {@link NoOpenGl} if the driver rejects a shader. */
    public Renderer() {
        this(new VisibleSections());
    }

    Renderer(VisibleSections visible) {
        this.visible = visible;
        unbind();
    }

    /** Where a world that this renderer draws must keep its meshes. */
    public QuadStore quadStore() {
        return quads;
    }

    /** The tiles, for {@link isoterra.client.texture.Icons}. */
    public Tiles tiles() {
        return tiles;
    }

    /**
     * Draws a frame, or nothing if the size is empty, as that of a minimised window is. Afterwards the framebuffer is
     * bound with a full viewport; blending, culling and the depth test are off; and texture unit 0 is active.
     */
    public void draw(Scene scene, StreamedWorld world, int framebuffer, int width, int height) {
        if (width <= 0 || height <= 0) return;
        float aspect = (float) width / height;
        visible.find(world, scene.camera, scene.camera.viewProjection(aspect, viewProjection));
        uniforms.set(scene, world, viewProjection, width, height);
        models.prepare(scene, world);
        begin(width, height);
        tints.bind(world.terrain(), scene.camera.blockX() >> 4, scene.camera.blockZ() >> 4, world.viewDistance());

        solids.draw(visible);
        models.drawBodies(viewProjection);
        sky.draw();
        models.drawMarkers(viewProjection);
        int seaLevel = world.terrain().seaLevel();
        boolean underClouds = CloudPass.above(scene.camera, seaLevel) > 0;
        if (scene.sky && underClouds) clouds.draw(scene, seaLevel);
        water.draw(visible, picture, scene.medium);
        if (scene.sky && !underClouds) clouds.draw(scene, seaLevel);
        models.drawHand(aspect);

        post.draw(picture, framebuffer);
        unbind();
    }

    /** The last frame's matrix from a position less the camera's to clip space, for placing name tags. */
    public Matrix4fc viewProjection() {
        return viewProjection;
    }

    public Figures figures() {
        return new Figures(visible.count(), device.drawCalls(), device.quadsDrawn(), quads.bytes());
    }

    /** For benchmarks: from now on all of a frame's work is done but the calls that touch pixels. */
    public void stubDrawCalls() {
        device.stubDrawCalls();
    }

    /** Frees every GL object. Close the worlds first. */
    @Override
    public void close() {
        device.close();
    }

    /** Sets the state that each pass starts from and restores. */
    private void begin(int width, int height) {
        device.resetCounts();
        picture.resize(width, height);
        glViewport(0, 0, width, height);
        glDisable(GL_SCISSOR_TEST);
        glDisable(GL_BLEND);
        glDisable(GL_CULL_FACE);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        glDepthMask(true);
        device.clear();
        quads.bind();
        textures.bind();
    }

    private static void unbind() {
        glActiveTexture(GL_TEXTURE0);
        glBindVertexArray(0);
        glUseProgram(0);
    }
}
