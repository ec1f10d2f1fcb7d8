package isoterra.client.gl.deferred;

import static org.lwjgl.opengl.GL33C.*;

import isoterra.client.gl.device.Device;
import isoterra.client.gl.device.Framebuffer;
import isoterra.client.gl.device.QuadIndices;
import isoterra.client.gl.pass.Frame;
import isoterra.client.gl.pass.ModelBuffer;

/** Fills the {@link SolidBuffers} with what the eye sees. */
final class GeometryPass {
    final Framebuffer target;

    private final Device device;
    private final Solids solids;

    GeometryPass(Device device, QuadIndices indices, ModelBuffer models, SolidBuffers buffers) {
        this.device = device;
        solids = new Solids(device, indices, models, "BUFFERED");
        target = new Framebuffer(device, buffers.depth(), buffers.albedo(), buffers.normal(), buffers.light());
    }

    void draw(Frame frame) {
        device.timer.begin("solids");
        target.bind(frame.width(), frame.height());
        device.clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        solids.draw(frame.visible());
    }
}
