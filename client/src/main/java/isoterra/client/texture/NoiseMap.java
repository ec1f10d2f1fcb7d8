package isoterra.client.texture;

/**
 * The smooth, repeating noise that shaders read: red and green for waves, blue for the tint of plants, and alpha for the
 * net of light that waves throw.
 */
public final class NoiseMap {
    public static final int SIZE = 256;

    private static final int NET_CELLS = 12;

    private NoiseMap() {}

    /** ARGB pixels. */
    public static int[] pixels() {
        int[] pixels = new int[SIZE * SIZE];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = net(i) << 24 | channel(110, i, 24) << 16 | channel(120, i, 28) << 8 | channel(130, i, 10);
        }
        return pixels;
    }

    /** Bright where two scattered points are equally near, along lines that are bent by noise. */
    private static int net(int pixel) {
        double x = pixel % SIZE * NET_CELLS / (double) SIZE + channel(140, pixel, NET_CELLS) / 400.0;
        double y = (pixel - pixel % SIZE) * NET_CELLS / (double) (SIZE * SIZE) + channel(150, pixel, NET_CELLS) / 400.0;
        double nearest = 9;
        double second = 9;
        for (int i = 0; i < 9; i++) {
            int cellX = (int) x + i % 3 - 1;
            int cellY = (int) y + i / 3 - 1;
            int wrappedX = Math.floorMod(cellX, NET_CELLS);
            int wrappedY = Math.floorMod(cellY, NET_CELLS);
            double alongX = cellX + Grain.speck(160, wrappedX, wrappedY) - x;
            double alongY = cellY + Grain.speck(170, wrappedX, wrappedY) - y;
            double distance = Math.sqrt(alongX * alongX + alongY * alongY);
            second = Math.min(second, Math.max(nearest, distance));
            nearest = Math.min(nearest, distance);
        }
        return (int) (255 * Math.pow(nearest / second, 5));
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
