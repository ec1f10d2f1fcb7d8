package isoterra.client.texture;

/**
 * The smooth, repeating noise that shaders read: red and green for waves, blue for the tint of plants, and alpha for the
 * net of light that waves throw.
 */
public final class NoiseMap {
    public static final int SIZE = 256;

    private static final int NET_CELLS = 12;
    private static final int POINTS_ACROSS = NET_CELLS + 3;

    private NoiseMap() {}

    /** ARGB pixels. */
    public static int[] pixels() {
        int[] red = channel(110, 24);
        int[] green = channel(120, 28);
        int[] blue = channel(130, 10);
        int[] bendX = channel(140, NET_CELLS);
        int[] bendY = channel(150, NET_CELLS);
        double[] points = scatteredPoints();
        int[] pixels = new int[SIZE * SIZE];
        for (int i = 0; i < pixels.length; i++) {
            double x = i % SIZE * NET_CELLS / (double) SIZE + bendX[i] / 400.0;
            double y = (i - i % SIZE) * NET_CELLS / (double) (SIZE * SIZE) + bendY[i] / 400.0;
            pixels[i] = net(x, y, points) << 24 | red[i] << 16 | green[i] << 8 | blue[i];
        }
        return pixels;
    }

    /** The x and y of one point in each cell, from the cell before the first to the second after the last. */
    private static double[] scatteredPoints() {
        double[] points = new double[2 * POINTS_ACROSS * POINTS_ACROSS];
        for (int i = 0; i < points.length / 2; i++) {
            int cellX = i % POINTS_ACROSS - 1;
            int cellY = i / POINTS_ACROSS - 1;
            int wrappedX = Math.floorMod(cellX, NET_CELLS);
            int wrappedY = Math.floorMod(cellY, NET_CELLS);
            points[2 * i] = cellX + Grain.speck(160, wrappedX, wrappedY);
            points[2 * i + 1] = cellY + Grain.speck(170, wrappedX, wrappedY);
        }
        return points;
    }

    /** Bright where two scattered points are equally near. */
    private static int net(double x, double y, double[] points) {
        double nearestSquared = 81;
        double secondSquared = 81;
        int first = ((int) y) * POINTS_ACROSS + (int) x;
        for (int i = 0; i < 9; i++) {
            int point = 2 * (first + i / 3 * POINTS_ACROSS + i % 3);
            double alongX = points[point] - x;
            double alongY = points[point + 1] - y;
            double squared = alongX * alongX + alongY * alongY;
            if (squared >= secondSquared) continue;
            secondSquared = squared < nearestSquared ? nearestSquared : squared;
            if (squared < nearestSquared) nearestSquared = squared;
        }
        double ratioSquared = nearestSquared / secondSquared;
        return (int) (255 * ratioSquared * ratioSquared * Math.sqrt(ratioSquared));
    }

    private static int[] channel(int seed, int blobs) {
        double[] coarse = Grain.blobMap(seed, SIZE, blobs, blobs);
        double[] fine = Grain.blobMap(seed + 1, SIZE, 2 * blobs - 3, 2 * blobs + 5);
        int[] values = new int[SIZE * SIZE];
        for (int i = 0; i < values.length; i++) {
            // Slanted, so that the two grids do not line up.
            int slanted = i / SIZE * SIZE + (i + i / SIZE) % SIZE;
            values[i] = (int) (255 * (0.68 * coarse[i] + 0.32 * fine[slanted]));
        }
        return values;
    }
}
