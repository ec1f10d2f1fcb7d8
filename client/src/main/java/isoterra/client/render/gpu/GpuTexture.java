package isoterra.client.render.gpu;

/** A texture of fixed size and format. Each format is written from its own kind of array, row after row. */
public interface GpuTexture extends GpuResource {
    /** A box of texels in one mipmap level. In a flat texture, z is 0 and the depth is 1. */
    record Region(int level, int x, int y, int z, int width, int height, int depth) {
        public static Region flat(int x, int y, int width, int height) {
            return new Region(0, x, y, 0, width, height, 1);
        }

        public int texels() {
            return width * height * depth;
        }
    }

    TextureSpec spec();

    /** For {@link TextureFormat#RGBA8} and {@link TextureFormat#SRGB8_ALPHA8}. */
    void write(Region region, int[] argb);

    /** For {@link TextureFormat#R8}. */
    void write(Region region, byte[] values);

    /** For {@link TextureFormat#RGB32F}. */
    void write(Region region, float[] rgb);

    /** For {@link TextureFormat#RGBA32UI}: two longs to a texel, each with its low half first. */
    void write(Region region, long[] longs, int firstLong);
}
