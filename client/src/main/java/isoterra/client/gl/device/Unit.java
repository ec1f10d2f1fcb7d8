package isoterra.client.gl.device;

import static org.lwjgl.opengl.GL33C.*;

/** The texture unit that each sampler of the shaders reads. Unit 0 is left to the interface. */
public enum Unit {
    QUADS(1, "quads", GL_TEXTURE_BUFFER),
    TILES(2, "tiles", GL_TEXTURE_2D_ARRAY),
    NOISE(3, "noiseMap", GL_TEXTURE_2D),
    SOLID_DEPTH(4, "solidDepth", GL_TEXTURE_2D),
    PICTURE(5, "picture", GL_TEXTURE_2D),
    PICTURE_DEPTH(6, "pictureDepth", GL_TEXTURE_2D),
    TINTS(7, "tintMap", GL_TEXTURE_2D);

    final int index;
    final String sampler;
    private final int target;

    Unit(int index, String sampler, int target) {
        this.index = index;
        this.sampler = sampler;
        this.target = target;
    }

    /** Leaves this unit active. */
    @SuppressWarnings("UnsafeFinalization") // The field passed to native code is a constant, not a handle.
    public void bind(int texture) {
        glActiveTexture(GL_TEXTURE0 + index);
        glBindTexture(target, texture);
    }
}
