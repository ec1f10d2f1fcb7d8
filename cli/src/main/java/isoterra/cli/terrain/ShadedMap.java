package isoterra.cli.terrain;

import isoterra.cli.Progress;
import isoterra.gen.terrain.ChunkGenerator;
import isoterra.gen.terrain.Terrain;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A terrain from above, lit from the north-west. */
public final class ShadedMap {
    /** Up to this scale a map looks at real chunks, and so shows their trees. Beyond, it asks only for the surface. */
    private static final int MAX_CHUNK_SCALE = 4;

    private static final int BAND_ROWS = 32;

    private final Terrain terrain;
    private final int size;
    private final int scale;
    private final int westX;
    private final int northZ;
    private final int[] colours;

    // One more row and column than the picture, to the north and west, for the slope at its edges.
    private final short[][] heights;
    private final byte[][] blocks;

    ShadedMap(Terrain terrain, int centerX, int centerZ, int size, int scale) {
        this.terrain = terrain;
        this.size = size;
        this.scale = scale;
        westX = centerX - (size / 2 + 1) * scale;
        northZ = centerZ - (size / 2 + 1) * scale;
        colours = terrain.blockNames().stream().mapToInt(ShadedMap::colourOf).toArray();
        heights = new short[size + 1][size + 1];
        blocks = new byte[size + 1][size + 1];
    }

    BufferedImage draw(Progress progress) {
        IntStream.rangeClosed(0, size / BAND_ROWS).parallel().forEach(band -> {
            int end = Math.min(size + 1, (band + 1) * BAND_ROWS);
            survey(band * BAND_ROWS, end);
            progress.advance(end - (long) band * BAND_ROWS);
        });
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_RGB);
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) image.setRGB(column, row, shade(row + 1, column + 1));
        }
        return image;
    }

    private void survey(int fromRow, int toRow) {
        ChunkGenerator generator = terrain.newGenerator();
        // The band's chunks at one chunk x, from north to south, and the chunk x that each was last made for.
        Chunk[] strip = new Chunk[BAND_ROWS * MAX_CHUNK_SCALE / 16 + 2];
        Arrays.setAll(strip, i -> new Chunk(terrain.cellCount()));
        int[] madeFor = new int[strip.length];
        Arrays.fill(madeFor, Integer.MIN_VALUE);
        for (int column = 0; column <= size; column++) {
            for (int row = fromRow; row < toRow; row++) {
                int x = westX + column * scale;
                int z = northZ + row * scale;
                if (scale > MAX_CHUNK_SCALE) {
                    heights[row][column] = (short) terrain.surfaceHeight(x, z);
                    blocks[row][column] = (byte) terrain.surfaceBlock(x, z);
                    continue;
                }
                int slot = (z >> 4) - ((northZ + fromRow * scale) >> 4);
                if (madeFor[slot] != x >> 4) strip[slot].generate(generator, x >> 4, z >> 4);
                madeFor[slot] = x >> 4;
                int cell = (x & 15) + 16 * (z & 15) + 256 * (terrain.height() - 1);
                while (cell >= 256 && strip[slot].blocks[cell] == 0) cell -= 256;
                heights[row][column] = (short) (cell >> 8);
                blocks[row][column] = strip[slot].blocks[cell];
            }
        }
    }

    private int shade(int row, int column) {
        int height = heights[row][column];
        int depth = terrain.seaLevel() - height;
        if (depth > 0) return mix(0x58a8d8, 0x123a78, Math.min(1, depth / 12.0));
        double slope = (2.0 * height - heights[row - 1][column] - heights[row][column - 1]) / Math.sqrt(scale);
        double light = Math.max(-0.45, Math.min(0.3, slope * 0.09)) - depth * 0.002;
        return mix(colours[blocks[row][column]], light < 0 ? 0x101828 : 0xfff8e0, Math.abs(light));
    }

    private static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int channel = from >> shift & 0xff;
            mixed |= (int) (channel + ((to >> shift & 0xff) - channel) * share) << shift;
        }
        return mixed;
    }

    /** The colour of a block on a map. */
    public static int colourOf(String block) {
        return switch (block) {
            case "grass" -> 0x68a048;
            case "dirt", "wood" -> 0x805c38;
            case "leaves" -> 0x2c6428;
            case "sand" -> 0xdccc94;
            case "snow" -> 0xe8eef4;
            case "coal_ore" -> 0x38383c;
            case "iron_ore" -> 0xb89078;
            case "water" -> 0x3c78c0;
            case "air" -> 0xd0e4f4;
            default -> 0x84848a;
        };
    }
}
