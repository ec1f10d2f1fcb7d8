package isoterra.client.render.pass;

import isoterra.client.render.device.Device;
import isoterra.client.render.device.Framebuffer;
import isoterra.client.render.device.ShaderProgram;
import isoterra.client.render.gpu.DrawState;
import isoterra.client.settings.Quality;

/** What lies beyond the chunks: far land, sky and clouds. Every pipeline draws them through this. */
public final class BackgroundPasses {
    private interface Sky {
        default void prepare(RenderFrame frame) {}

        void draw(RenderFrame frame, Framebuffer target);

        /** The clouds that are not behind everything else. */
        default void drawNearClouds(RenderFrame frame) {}
    }

    private record Painted(Device device, ShaderProgram sky, CloudPass clouds) implements Sky {
        @Override
        public void draw(RenderFrame frame, Framebuffer target) {
            device.timer.begin("sky");
            device.drawScreen(sky, DrawState.OPAQUE);
        }

        @Override
        public void drawNearClouds(RenderFrame frame) {
            device.timer.begin("clouds");
            clouds.draw(frame);
        }
    }

    private record Scattered(Device device, AtmospherePass air, CumulusPass clouds, HillShadowPass hills)
            implements Sky {
        @Override
        public void prepare(RenderFrame frame) {
            device.timer.begin("sky");
            air.prepare(frame);
            clouds.prepare(frame);
            hills.draw(frame);
        }

        @Override
        public void draw(RenderFrame frame, Framebuffer target) {
            device.timer.begin("clouds");
            clouds.draw(frame.width(), frame.height());
            device.timer.begin("sky");
            target.bind(frame.width(), frame.height());
            air.draw();
        }
    }

    private final Sky sky;
    private final HorizonPass horizon;

    public BackgroundPasses(Device device, Quality quality) {
        sky = quality == Quality.FAST
                ? new Painted(device, device.newScreenProgram("sky.frag"), new CloudPass(device))
                : new Scattered(
                        device,
                        new AtmospherePass(device),
                        new CumulusPass(device, quality == Quality.ULTRA ? 540 : 270),
                        new HillShadowPass(device));
        horizon = quality == Quality.FAST ? new FastHorizonPass(device) : new DeferredHorizonPass(device);
    }

    /** Before any other pass. It may bind another framebuffer. */
    public void prepare(RenderFrame frame) {
        sky.prepare(frame);
    }

    /** After the chunks, into the framebuffer that holds them, which is bound. */
    public void drawLand(RenderFrame frame, Framebuffer target) {
        if (FarField.shows(frame) && frame.farField().hasLand()) horizon.draw(frame, target);
    }

    /** Fills what is still at the far plane of the framebuffer that is bound. */
    public void drawSky(RenderFrame frame, Framebuffer target) {
        sky.draw(frame, target);
    }

    /** Whether the clouds are drawn before the water, which then hides and reflects them, or else after it. */
    public boolean underClouds(RenderFrame frame) {
        return CloudPass.above(frame.scene().camera, frame.world().terrain().seaLevel()) > 0;
    }

    /** The blocky clouds of {@code fast}. Those of the other presets are part of the sky. */
    public void drawClouds(RenderFrame frame) {
        if (frame.scene().sky) sky.drawNearClouds(frame);
    }
}
