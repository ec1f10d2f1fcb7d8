package isoterra.client.texture;

import java.util.stream.IntStream;

/**
 * The bumps of a tile. Its painter puts mortar, cracks and grain in darker colours, so brightness is taken as height.
 */
public final class NormalMap {
    /** The pixel of a normal that is the face's own. */
    public static final int FLAT = 0xFF808000;

    /** How far a normal leans where the brightness goes from black to white in two pixels. */
    private static final double RELIEF = 1.3;

    private static final double MAX_LEAN = 0.5;

    private NormalMap() {}

    /**
     * ARGB pixels for a level of the mipmap: red and green are how far the normal leans along x and y, from -1 at 1 to
     * 1 at 255. A tile with holes has no map, and is {@link #FLAT}.
     */
    public static int[] pixels(Tile tile, int level) {
        boolean holed =
                IntStream.range(0, Tile.SIZE * Tile.SIZE).anyMatch(i -> tile.at(i % Tile.SIZE, i / Tile.SIZE) == 0);
        return new Tile((x, y) ->
                        holed ? FLAT : 0xFF000000 | lean(tile, x, y, 1, 0) << 16 | lean(tile, x, y, 0, 1) << 8)
                .mipmap(level);
    }

    private static int lean(Tile tile, int x, int y, int stepX, int stepY) {
        double fall = height(tile, x - stepX, y - stepY) - height(tile, x + stepX, y + stepY);
        return 128 + (int) Math.round(127 * Math.max(-MAX_LEAN, Math.min(MAX_LEAN, RELIEF * fall)));
    }

    /** A tile lies beside itself, so it wraps. */
    private static double height(Tile tile, int x, int y) {
        int colour = tile.at(x & (Tile.SIZE - 1), y & (Tile.SIZE - 1));
        return (0.3 * (colour >> 16 & 255) + 0.59 * (colour >> 8 & 255) + 0.11 * (colour & 255)) / 255;
    }
}
