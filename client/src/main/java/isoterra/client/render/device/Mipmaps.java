package isoterra.client.render.device;

import isoterra.client.render.gpu.GpuTexture;
import isoterra.client.render.gpu.TextureSpec;

/**
 * Writes every level of a flat, square texture from its largest. Drivers can do this too, but each filters in its own
 * way, and a software one first spends a sixth of a second compiling a shader for it.
 */
public final class Mipmaps {
    private Mipmaps() {}

    public static void write(GpuTexture texture, int[] argb) {
        TextureSpec spec = texture.spec();
        int[] texels = argb;
        for (int level = 0; level < spec.levels(); level++) {
            if (level > 0) texels = halve(texels, spec.whole(level - 1).width());
            texture.write(spec.whole(level), texels);
        }
    }

    public static void write(GpuTexture texture, byte[] values) {
        TextureSpec spec = texture.spec();
        int[] texels = new int[values.length];
        for (int i = 0; i < texels.length; i++) texels[i] = values[i] & 255;
        for (int level = 0; level < spec.levels(); level++) {
            if (level > 0) texels = halve(texels, spec.whole(level - 1).width());
            byte[] bytes = new byte[texels.length];
            for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) texels[i];
            texture.write(spec.whole(level), bytes);
        }
    }

    /** Takes the mean of each byte over squares of four texels. An odd side loses its last row and column. */
    static int[] halve(int[] texels, int side) {
        int half = side / 2;
        int[] reduced = new int[half * half];
        for (int i = 0; i < reduced.length; i++) {
            int at = 2 * (i / half * side + i % half);
            for (int shift = 0; shift < 32; shift += 8) {
                int upper = (texels[at] >>> shift & 255) + (texels[at + 1] >>> shift & 255);
                int lower = (texels[at + side] >>> shift & 255) + (texels[at + side + 1] >>> shift & 255);
                reduced[i] |= ((upper + lower + 2) / 4) << shift;
            }
        }
        return reduced;
    }
}
