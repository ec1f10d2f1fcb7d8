package isoterra.client.render;

import isoterra.client.render.device.Device;
import isoterra.client.render.device.PassTimer;
import isoterra.client.render.device.QuadBuffer;
import isoterra.client.render.device.Textures;
import isoterra.client.render.device.TintMap;
import isoterra.client.render.gpu.Gpu;
import isoterra.client.render.gpu.GraphicsUnavailable;
import isoterra.client.render.gpu.RenderTarget;
import isoterra.client.render.pass.CloudShapes;
import isoterra.client.render.pass.FarField;
import isoterra.client.render.pass.FrameUniforms;
import isoterra.client.render.pass.RenderFrame;
import isoterra.client.render.pass.UpscalePass;
import isoterra.client.scene.Camera;
import isoterra.client.scene.Scene;
import isoterra.client.settings.Quality;
import isoterra.client.stream.QuadStore;
import isoterra.client.stream.StreamedWorld;
import isoterra.client.stream.VisibleSections;
import isoterra.client.texture.Tiles;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * Draws a {@link Scene} in a {@link StreamedWorld}. It belongs to the thread that owns the {@link Gpu}. It starts on
 * {@code fast} with no horizon. If the context is lost it draws nothing, and goes on as before when that is back.
 *
 * <pre>{@code
 * try (Renderer renderer = new Renderer(gpu);
 *         StreamedWorld world = new StreamedWorld(terrain, feed, renderer.quadStore())) {
 *     // Each frame:
 *     world.update(scene.camera, viewDistance);
 *     renderer.configure(quality, horizon);
 *     renderer.draw(scene, world, gpu.screen(), width, height);
 * }
 * }</pre>
 */
public final class Renderer implements AutoCloseable {
    /** Figures of the last frame, for the debug screen. */
    public record Figures(int visibleSections, int drawCalls, long quadsDrawn, long triangles, long meshBufferBytes) {}

    /** What every preset draws with, besides the quads. */
    private record Common(
            Textures textures, TintMap tints, FrameUniforms uniforms, FarField farField, UpscalePass upscale) {
        Common(Device device, Tiles tiles) {
            this(
                    new Textures(device, tiles),
                    new TintMap(device),
                    new FrameUniforms(device),
                    new FarField(device, tiles),
                    new UpscalePass(device));
        }
    }

    private final Tiles tiles = Tiles.STANDARD;
    private final Matrix4f viewProjection = new Matrix4f();
    private final CloudShapes clouds = new CloudShapes();
    private final VisibleSections visible;
    private final Device device;
    private final QuadBuffer quads;
    private final PresetSwitch presets;
    private Common common;
    private int generation;
    private boolean horizon;
    private double resolutionScale = 1;
    private double brightness;

    /** Throws {@link GraphicsUnavailable}, now or at the first frame, if the driver rejects a shader of {@code fast}. */
    public Renderer(Gpu gpu) {
        this(new Device(gpu));
    }

    /** Draws with a device that a test has prepared, and closes it. */
    public Renderer(Device device) {
        this(new VisibleSections(), device);
    }

    Renderer(VisibleSections visible, Device device) {
        this.visible = visible;
        this.device = device;
        generation = device.gpu.generation();
        quads = new QuadBuffer(device);
        common = new Common(device, tiles);
        presets = new PresetSwitch(device, tiles);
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
     * Chooses the preset, and whether there is land beyond the chunks. Where shaders compile in the background, the
     * last preset is used until they are ready. If the driver cannot run the preset, now or at some later size,
     * {@code fast} takes its place with a {@linkplain #takeWarning warning} until another is chosen.
     */
    public void configure(Quality preset, boolean farHorizon) {
        horizon = farHorizon;
        if (hasContext()) presets.choose(preset);
    }

    /** Draws the world at this share of the target's width and height, from above 0 to 1, and stretches it to fit. */
    public void setResolutionScale(double scale) {
        if (!(scale > 0 && scale <= 1)) throw new IllegalArgumentException("a resolution scale of " + scale);
        resolutionScale = scale;
    }

    /** Darkens or lifts the dark tones, from -1 to 1. Black and white stay as they are. */
    public void setBrightness(double lift) {
        brightness = lift;
    }

    /** The preset in use. */
    public Quality quality() {
        return presets.quality();
    }

    /** Why the renderer fell back to {@code fast}, once. The first line is for the player, the rest for a log. */
    public @Nullable String takeWarning() {
        return presets.takeWarning();
    }

    /** Draws a frame, or nothing if the size is empty, as that of a minimised window is. */
    public void draw(Scene scene, StreamedWorld world, RenderTarget target, int width, int height) {
        if (width <= 0 || height <= 0 || !hasContext()) return;
        visible.find(world, scene.camera, scene.camera.viewProjection((float) width / height, viewProjection));
        RenderFrame frame = new RenderFrame(
                scene,
                world,
                viewProjection,
                visible,
                scaled(width),
                scaled(height),
                horizon,
                common.uniforms,
                common.farField,
                clouds);
        presets.poll();
        try {
            draw(frame, target, width, height);
        } catch (GraphicsUnavailable failure) {
            presets.fallBack(failure);
            draw(frame, target, width, height);
        }
    }

    /** The last frame's matrix from a position less the camera's to clip space, for placing name tags. */
    public Matrix4fc viewProjection() {
        return viewProjection;
    }

    public Figures figures() {
        return new Figures(
                visible.count(), device.drawCalls(), device.quadsDrawn(), device.trianglesDrawn(), quads.bytes());
    }

    /** The milliseconds of each pass of a recent frame, in order. A frame is timed only if this was asked before it. */
    public Map<String, Double> passMillis() {
        return device.timer.millis();
    }

    /** For benchmarks, which may give it a clock of their own. */
    public PassTimer timer() {
        return device.timer;
    }

    /** For benchmarks: from now on all of a frame's work is done but the calls that touch pixels. */
    public void stubDrawCalls() {
        device.stubDrawCalls();
    }

    /** Frees every GPU object. Close the worlds first. */
    @Override
    public void close() {
        presets.close();
        device.close();
    }

    /** Whether there is a context to draw with. If it is a new one, this makes everything again. */
    private boolean hasContext() {
        if (device.gpu.isLost()) return false;
        if (generation != device.gpu.generation()) {
            generation = device.gpu.generation();
            close();
            quads.restore();
            common = new Common(device, tiles);
            presets.restore();
        }
        return true;
    }

    private int scaled(int pixels) {
        return Math.max(1, (int) Math.round(pixels * resolutionScale));
    }

    private void draw(RenderFrame frame, RenderTarget target, int width, int height) {
        Camera eye = frame.scene().camera;
        StreamedWorld world = frame.world();
        device.resetCounts();
        device.timer.beginFrame();
        common.uniforms.setBrightness(brightness);
        common.uniforms.send(frame);
        quads.bind();
        common.textures.bind();
        common.tints.bind(world.terrain(), eye.blockX() >> 4, eye.blockZ() >> 4, world.viewDistance());
        common.farField.update(frame, presets.quality());
        if (frame.width() == width && frame.height() == height) {
            presets.pipeline().draw(frame, target);
        } else {
            presets.pipeline().draw(frame, common.upscale.source(frame));
            common.upscale.draw(target, width, height);
        }
        device.timer.endFrame();
    }
}
