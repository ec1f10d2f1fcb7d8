package isoterra.client.gl.pass;

import isoterra.client.gl.device.Device;
import isoterra.client.gl.device.QuadIndices;
import isoterra.client.settings.Quality;

/** What lies beyond the chunks: far land, sky and clouds. Every pipeline draws them through this. */
public final class Outdoors {
    private final Device device;
    private final SkyPass sky;
    private final CloudPass clouds;

    public Outdoors(Device device, QuadIndices indices, Quality quality) {
        this.device = device;
        sky = new SkyPass(device);
        clouds = new CloudPass(device, indices);
    }

    /** Before any other pass. It may change the framebuffer and the viewport. */
    public void prepare(Frame frame) {}

    /** After the chunks, with the depth test on. */
    public void drawLand(Frame frame) {}

    /** Fills what is still at the far plane. */
    public void drawSky(Frame frame) {
        device.timer.begin("sky");
        sky.draw();
    }

    /** Whether the clouds are drawn before the water, which then hides and reflects them, or else after it. */
    public boolean underClouds(Frame frame) {
        return CloudPass.above(frame.scene().camera, frame.world().terrain().seaLevel()) > 0;
    }

    public void drawClouds(Frame frame) {
        if (!frame.scene().sky) return;
        device.timer.begin("clouds");
        clouds.draw(frame.scene(), frame.world().terrain().seaLevel());
    }
}
