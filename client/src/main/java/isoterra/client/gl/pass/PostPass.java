package isoterra.client.gl.pass;

import static org.lwjgl.opengl.GL33C.*;

import isoterra.client.gl.device.Device;
import isoterra.client.gl.device.ScreenProgram;
import isoterra.client.gl.device.Target;
import isoterra.client.gl.device.Unit;
import isoterra.client.scene.Medium;

/** Copies the picture to its destination, as it looks through the medium that the eye is in. */
public final class PostPass {
    // A software renderer runs both sides of a branch, so the air has a program without the others.
    private final ScreenProgram inAir;
    private final ScreenProgram submerged;

    public PostPass(Device device) {
        inAir = new ScreenProgram(device, "post.frag");
        submerged = new ScreenProgram(device, "post.frag", "SUBMERGED");
    }

    public void draw(Target picture, Medium medium, int framebuffer) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glDisable(GL_DEPTH_TEST);
        Unit.PICTURE.bind(picture.colourTexture());
        Unit.PICTURE_DEPTH.bind(picture.depthTexture());
        (medium == Medium.AIR ? inAir : submerged).draw();
    }
}
