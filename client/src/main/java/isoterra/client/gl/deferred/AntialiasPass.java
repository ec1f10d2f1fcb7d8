package isoterra.client.gl.deferred;

import static org.lwjgl.opengl.GL33C.*;

import isoterra.client.gl.device.Device;
import isoterra.client.gl.device.Image;
import isoterra.client.gl.device.ScreenProgram;
import isoterra.client.gl.device.Unit;

/** Copies the finished picture to its destination, smoothing its edges. */
final class AntialiasPass {
    private final Device device;
    private final ScreenProgram program;

    AntialiasPass(Device device) {
        this.device = device;
        program = new ScreenProgram(device, "deferred/antialias.frag");
    }

    void draw(Image picture, int framebuffer) {
        device.timer.begin("anti-aliasing");
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        picture.bind(Unit.PICTURE);
        program.draw();
    }
}
