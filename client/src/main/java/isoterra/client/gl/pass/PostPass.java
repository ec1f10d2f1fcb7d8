package isoterra.client.gl.pass;

import static org.lwjgl.opengl.GL33C.*;

import isoterra.client.gl.device.Device;
import isoterra.client.gl.device.Program;
import isoterra.client.gl.device.Target;
import isoterra.client.gl.device.Unit;

/** Copies the picture to its destination, as it looks through the medium that the eye is in. */
public final class PostPass {
    private final Device device;
    private final int vertexArray;
    private final Program program;

    public PostPass(Device device) {
        this.device = device;
        vertexArray = device.newVertexArray();
        program = new Program(device, "screen.vert", "post.frag");
    }

    public void draw(Target picture, int framebuffer) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glDisable(GL_DEPTH_TEST);
        Unit.PICTURE.bind(picture.colourTexture());
        Unit.PICTURE_DEPTH.bind(picture.depthTexture());
        glBindVertexArray(vertexArray);
        program.use();
        device.drawScreen();
    }
}
