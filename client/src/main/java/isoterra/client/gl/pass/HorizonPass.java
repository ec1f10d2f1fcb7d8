package isoterra.client.gl.pass;

import static org.lwjgl.opengl.GL33C.*;

import isoterra.client.gl.device.Device;
import isoterra.client.gl.device.Program;

/** Marches each pixel's ray through the {@link FarField}, wherever no chunk is drawn, and writes the depth it meets. */
final class HorizonPass {
    private final Device device;
    private final int vertexArray;
    private final Program program;

    HorizonPass(Device device) {
        this.device = device;
        vertexArray = device.newVertexArray();
        program = new Program(device, "screen.vert", "horizon.frag");
    }

    void draw() {
        device.timer.begin("horizon");
        glBindVertexArray(vertexArray);
        program.use();
        device.drawScreen();
    }
}
