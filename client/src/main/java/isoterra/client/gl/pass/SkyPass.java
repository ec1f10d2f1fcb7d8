package isoterra.client.gl.pass;

import static org.lwjgl.opengl.GL33C.*;

import isoterra.client.gl.device.Device;
import isoterra.client.gl.device.Program;

/** Fills what no solid covers with sky, sun, moon and stars. */
public final class SkyPass {
    private final Device device;
    private final int vertexArray;
    private final Program program;

    public SkyPass(Device device) {
        this.device = device;
        vertexArray = device.newVertexArray();
        program = new Program(device, "screen.vert", "sky.frag");
    }

    public void draw() {
        glBindVertexArray(vertexArray);
        program.use();
        device.drawScreen();
    }
}
