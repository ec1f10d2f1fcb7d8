package isoterra.client.texture;

/** The noise that textures are painted with. It uses exact arithmetic only, so they are the same everywhere. */
public final class Grain {
    private Grain() {}

    /** White noise in [0, 1). */
    public static double speck(int seed, int x, int y) {
        int hash = seed * 0x9E3779B1 + x * 0x85EBCA77 + y * 0xC2B2AE3D;
        hash = (hash ^ hash >>> 15) * 0x2C1B3C6D;
        hash = (hash ^ hash >>> 12) * 0x297A2D39;
        return ((hash ^ hash >>> 15) >>> 8) / (double) (1 << 24);
    }

    /** Smooth noise in [0, 1) that repeats every {@code size} pixels, with so many blobs across and down. */
    public static double blobs(int seed, int x, int y, int size, int across, int down) {
        double u = (x + 0.5) * across / size;
        double v = (y + 0.5) * down / size;
        int left = (int) Math.floor(u);
        int top = (int) Math.floor(v);
        double sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            int column = left + (corner & 1);
            int row = top + (corner >> 1);
            double weight = ease(1 - Math.abs(u - column)) * ease(1 - Math.abs(v - row));
            sum += weight * speck(seed, Math.floorMod(column, across), Math.floorMod(row, down));
        }
        return sum;
    }

    /** {@link #blobs} for a whole square, row after row. It works out each column's and each row's weights only once. */
    public static double[] blobMap(int seed, int size, int across, int down) {
        double[] lattice = new double[(across + 1) * (down + 1)];
        for (int i = 0; i < lattice.length; i++)
            lattice[i] = speck(seed, i % (across + 1) % across, i / (across + 1) % down);
        Blend columns = new Blend(size, across);
        Blend rows = new Blend(size, down);
        double[] map = new double[size * size];
        for (int y = 0; y < size; y++) {
            int above = rows.cells[y] * (across + 1);
            columns.fillRow(lattice, above, above + across + 1, rows.before[y], rows.after[y], map, y * size);
        }
        return map;
    }

    /** For each pixel along one axis, the lattice point before it, and the weights of that point and the next. */
    private static final class Blend {
        final int[] cells;
        final double[] before;
        final double[] after;

        Blend(int size, int blobs) {
            cells = new int[size];
            before = new double[size];
            after = new double[size];
            for (int i = 0; i < size; i++) {
                double at = (i + 0.5) * blobs / size;
                cells[i] = (int) at;
                before[i] = ease(1 - (at - cells[i]));
                after[i] = ease(1 - (cells[i] + 1 - at));
            }
        }

        void fillRow(double[] lattice, int above, int below, double upper, double lower, double[] map, int start) {
            for (int x = 0; x < cells.length; x++) {
                map[start + x] = before[x] * upper * lattice[above + cells[x]]
                        + after[x] * upper * lattice[above + cells[x] + 1]
                        + before[x] * lower * lattice[below + cells[x]]
                        + after[x] * lower * lattice[below + cells[x] + 1];
            }
        }
    }

    /** {@link #blobs} over one tile. */
    static double blobs(int seed, int x, int y, int across, int down) {
        return blobs(seed, x, y, Tile.SIZE, across, down);
    }

    /**
     * The pebble that a pixel belongs to, in a tile paved with {@code count} by {@code count} of them.
     *
     * @param tone a random number of the pebble's own
     * @param gap how far the pixel is from the joint with the next pebble, in pixels
     * @param lit from -1 on the pebble's lower right to 1 on its upper left, where the light of all tiles comes from
     */
    record Pebble(double tone, double gap, double lit) {}

    static Pebble pebble(int seed, int x, int y, int count) {
        double pitch = (double) Tile.SIZE / count;
        double nearest = Double.MAX_VALUE;
        double second = Double.MAX_VALUE;
        double tone = 0;
        double lit = 0;
        for (int row = -1; row <= count; row++) {
            for (int column = -2; column <= count; column++) {
                int i = Math.floorMod(column, count);
                int j = Math.floorMod(row, count);
                double dx = x + 0.5 - (column + 0.1 + 0.5 * (j & 1) + 0.6 * speck(seed, i, j)) * pitch;
                double dy = y + 0.5 - (row + 0.2 + 0.6 * speck(seed + 1, i, j)) * pitch;
                double distance = Math.sqrt(dx * dx + dy * dy);
                if (distance < nearest) {
                    second = nearest;
                    nearest = distance;
                    tone = speck(seed + 2, i, j);
                    lit = -(0.6 * dx + dy) / (0.7 * pitch);
                } else {
                    second = Math.min(second, distance);
                }
            }
        }
        return new Pebble(tone, second - nearest, lit);
    }

    private static double ease(double t) {
        return t * t * (3 - 2 * t);
    }
}
