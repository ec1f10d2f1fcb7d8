package isoterra.client.gl.pass;

import static org.lwjgl.opengl.GL33C.*;

import isoterra.client.gl.device.Device;
import isoterra.client.gl.device.Framebuffer;
import isoterra.client.gl.device.Image;
import isoterra.client.gl.device.ScreenProgram;
import isoterra.client.gl.device.Unit;

/**
 * Maps the shadows that far hills cast on the chunks. Without it, the chunks would be a sunlit disc in a dark valley.
 * {@code land.glsl} says where the map lies.
 */
final class HillShadowPass {
    private static final int SIDE = 64;

    private final Device device;
    private final Image heights;
    private final Framebuffer target;
    private final ScreenProgram march;

    HillShadowPass(Device device) {
        this.device = device;
        heights = new Image(device, GL_R32F, GL_LINEAR);
        target = new Framebuffer(device, null, heights);
        march = new ScreenProgram(device, "hill_shadow.frag");
    }

    void draw(Frame frame) {
        target.bind(SIDE, SIDE);
        if (FarField.shows(frame)) {
            device.timer.begin("horizon");
            march.draw();
        }
        heights.bind(Unit.FAR_SHADOWS);
    }
}
