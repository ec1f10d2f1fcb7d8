package isoterra.client.render.pass;

import isoterra.client.render.device.Device;
import isoterra.client.render.device.Image;
import isoterra.client.render.device.Sampler;
import isoterra.client.render.device.ShaderProgram;
import isoterra.client.render.gpu.DrawState;
import isoterra.client.render.gpu.RenderTarget;
import isoterra.client.scene.CameraMedium;

/** Copies the picture to its destination, as it looks through the medium that the eye is in. */
final class PostPass {
    private final Device device;
    // A software renderer runs both sides of a branch, so the usual case has a program without the others.
    private final ShaderProgram inAir;
    private final ShaderProgram nearIce;
    private final ShaderProgram submerged;

    PostPass(Device device) {
        this.device = device;
        inAir = device.newScreenProgram("post.frag");
        nearIce = device.newScreenProgram("post.frag", "SHEER");
        submerged = device.newScreenProgram("post.frag", "SHEER", "SUBMERGED");
    }

    void draw(RenderFrame frame, Image colour, Image depth, RenderTarget target) {
        device.gpu.drawTo(target, frame.width(), frame.height());
        colour.bind(Sampler.PICTURE);
        depth.bind(Sampler.PICTURE_DEPTH);
        device.drawScreen(programFor(frame), DrawState.FLAT);
    }

    private ShaderProgram programFor(RenderFrame frame) {
        if (frame.scene().medium != CameraMedium.AIR) return submerged;
        for (int i = 0; i < frame.visible().count(); i++) {
            if (frame.visible().hasSheerQuads(i)) return nearIce;
        }
        return inAir;
    }
}
