package isoterra.client.gl.deferred;

import static org.lwjgl.opengl.GL33C.*;

import isoterra.client.gl.device.Device;
import isoterra.client.gl.device.Image;
import isoterra.client.gl.device.Unit;

/**
 * The geometry buffers of solids, and the picture that they are lit into.
 *
 * <pre>
 * albedo  RGBA8    square root of the linear colour (3) | type and face
 * normal  RGBA8    normal (3) | emission
 * light   RGBA8    square roots of sky and glow (2) | openness | medium, as the depth under water
 * picture RGBA16F  linear light (3) | the sun's share of it
 * </pre>
 */
record SolidBuffers(Image depth, Image albedo, Image normal, Image light, Image picture) {
    SolidBuffers(Device device) {
        this(
                Image.depth(device),
                new Image(device, GL_RGBA8, GL_NEAREST),
                new Image(device, GL_RGBA8, GL_NEAREST),
                new Image(device, GL_RGBA8, GL_NEAREST),
                new Image(device, GL_RGBA16F, GL_LINEAR));
    }

    void bind() {
        depth.bind(Unit.SOLID_DEPTH);
        albedo.bind(Unit.SOLID_ALBEDO);
        normal.bind(Unit.SOLID_NORMAL);
        light.bind(Unit.SOLID_LIGHT);
    }
}
