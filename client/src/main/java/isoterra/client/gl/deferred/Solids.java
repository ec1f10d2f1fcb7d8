package isoterra.client.gl.deferred;

import isoterra.client.gl.device.Device;
import isoterra.client.gl.device.Program;
import isoterra.client.gl.device.QuadIndices;
import isoterra.client.gl.pass.ModelBuffer;
import isoterra.client.gl.pass.SolidPass;
import isoterra.client.stream.Sections;

/** Draws blocks, lava and bodies from the {@link Viewpoint}, for the use that the device's macros choose. */
final class Solids {
    private final SolidPass blocks;
    private final Program modelProgram;
    private final ModelBuffer models;

    /** {@code use} is {@code BUFFERED}, {@code CASTER} or {@code FORWARD}: see {@code surface_out.glsl}. */
    Solids(Device parent, QuadIndices indices, ModelBuffer models, String use) {
        Device device = parent.child(use);
        parent.onClose(device::close);
        this.models = models;
        blocks = new SolidPass(device, indices, "deferred/");
        modelProgram = new Program(device, "deferred/model.vert", "deferred/model.frag");
    }

    void drawCasters(Sections sections) {
        blocks.draw(sections);
        modelProgram.use();
        models.drawCasters();
    }

    void draw(Sections sections) {
        blocks.draw(sections);
        modelProgram.use();
        models.drawBodies();
    }
}
