package isoterra.client.gl.pass;

import static org.lwjgl.opengl.GL33C.*;

import isoterra.client.gl.device.Device;
import isoterra.client.gl.device.Program;
import isoterra.client.gl.device.Target;
import isoterra.client.gl.device.Unit;
import isoterra.client.scene.Medium;

/** Copies the picture to its destination, as it looks through the medium that the eye is in. */
public final class PostPass {
    private final Device device;
    private final int vertexArray;
    // A software renderer runs both sides of a branch, so the air has a program without the others.
    private final Program inAir;
    private final Program submerged;

    public PostPass(Device device) {
        this.device = device;
        vertexArray = device.newVertexArray();
        inAir = new Program(device, "screen.vert", "post.frag");
        submerged = new Program(device, "screen.vert", "post.frag", "SUBMERGED");
    }

    public void draw(Target picture, Medium medium, int framebuffer) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glDisable(GL_DEPTH_TEST);
        Unit.PICTURE.bind(picture.colourTexture());
        Unit.PICTURE_DEPTH.bind(picture.depthTexture());
        glBindVertexArray(vertexArray);
        (medium == Medium.AIR ? inAir : submerged).use();
        device.drawScreen();
    }
}
