package isoterra.client.gl.deferred;

import static org.lwjgl.opengl.GL33C.*;

import isoterra.client.gl.device.Device;
import isoterra.client.gl.device.Framebuffer;
import isoterra.client.gl.device.Image;
import isoterra.client.gl.device.ScreenProgram;
import isoterra.client.gl.device.Unit;
import isoterra.client.gl.pass.Frame;

/** Maps the picture's linear light to sRGB, by ACES. */
final class TonePass {
    final Image result;

    private final Device device;
    private final ScreenProgram program;
    private final Framebuffer target;

    TonePass(Device device) {
        this.device = device;
        program = new ScreenProgram(device, "deferred/tone.frag");
        result = new Image(device, GL_RGBA8, GL_LINEAR);
        target = new Framebuffer(device, null, result);
    }

    void draw(Frame frame, Image picture) {
        device.timer.begin("tone");
        target.bind(frame.width(), frame.height());
        picture.bind(Unit.PICTURE);
        program.draw();
    }
}
