package isoterra.client.gl.deferred;

import isoterra.client.gl.device.Device;
import isoterra.client.gl.device.ScreenProgram;
import isoterra.client.gl.device.Unit;
import isoterra.client.gl.pass.Frame;
import isoterra.client.scene.Medium;

/** Makes the picture look as it does to an eye in water or lava. */
final class SubmergedPass {
    private final Device device;
    private final ScreenProgram program;
    private final WaterBuffers water;
    private final PictureCopy copy;

    SubmergedPass(Device device, WaterBuffers water, PictureCopy copy) {
        this.device = device;
        this.water = water;
        this.copy = copy;
        program = new ScreenProgram(device, "deferred/submerged.frag");
    }

    void draw(Frame frame) {
        if (frame.scene().medium == Medium.AIR) return;
        device.timer.begin("submerged");
        copy.take(frame, copy.source);
        water.front().bind(Unit.PICTURE_DEPTH);
        program.draw();
    }
}
