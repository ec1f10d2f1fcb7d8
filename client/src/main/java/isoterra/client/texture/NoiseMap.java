package isoterra.client.texture;

/** The smooth, repeating noise that shaders read: red and green for waves, blue for the tint of plants. */
public final class NoiseMap {
    public static final int SIZE = 256;

    private NoiseMap() {}

    /** ARGB pixels. */
    public static int[] pixels() {
        int[] pixels = new int[SIZE * SIZE];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = 0xFF000000 | channel(110, i, 24) << 16 | channel(120, i, 28) << 8 | channel(130, i, 10);
        }
        return pixels;
    }

    private static int channel(int seed, int pixel, int blobs) {
        int x = pixel % SIZE;
        int y = pixel / SIZE;
        double coarse = Grain.blobs(seed, x, y, SIZE, blobs, blobs);
        // Slanted, so that the two grids do not line up.
        double fine = Grain.blobs(seed + 1, x + y, y, SIZE, 2 * blobs - 3, 2 * blobs + 5);
        return (int) (255 * (0.68 * coarse + 0.32 * fine));
    }
}
