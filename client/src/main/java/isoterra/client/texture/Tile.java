package isoterra.client.texture;

import java.util.function.IntBinaryOperator;

/**
 * A square of ARGB pixels, with row 0 at the top. Alpha is 0 for a hole and {@link #UNTINTED} for a pixel that keeps
 * its colour when the rest of the tile is tinted, such as the dirt under the grass on a block's side.
 */
public final class Tile {
    public static final int SIZE = 16;
    static final int UNTINTED = 0xA0;

    private final int[] pixels = new int[SIZE * SIZE];
    private final boolean hasHoles;

    /** Asks {@code painter} for the colour at each x and y. */
    Tile(IntBinaryOperator painter) {
        boolean holes = false;
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = painter.applyAsInt(i % SIZE, i / SIZE);
            holes |= pixels[i] == 0;
        }
        hasHoles = holes;
    }

    /** The colour of a pixel; a hole outside the tile. */
    public int at(int x, int y) {
        return x < 0 || y < 0 || x >= SIZE || y >= SIZE ? 0 : pixels[y * SIZE + x];
    }

    public boolean hasHoles() {
        return hasHoles;
    }

    /**
     * This tile with a drawing laid over it. In {@code rows}, a full stop keeps the pixel; digits are steps of the first
     * ramp, and letters from {@code a} are steps of the second.
     */
    Tile with(int left, int top, Ramp digits, Ramp letters, String rows) {
        String[] lines = rows.lines().toArray(String[]::new);
        return new Tile((x, y) -> {
            if (y < top || y - top >= lines.length || x < left || x - left >= lines[y - top].length()) return at(x, y);
            char mark = lines[y - top].charAt(x - left);
            if (mark == '.') return at(x, y);
            return mark >= 'a' ? letters.step(mark - 'a') : digits.step(mark - '0');
        });
    }

    /** A drawing, as {@link #with} takes it, on a clear ground. Its edge is a dark shade of the pixel within. */
    static Tile sprite(Ramp digits, Ramp letters, String rows) {
        Tile drawn = empty().with(0, 0, digits, letters, rows);
        return new Tile((x, y) -> {
            if (drawn.at(x, y) != 0) return drawn.at(x, y);
            int before = drawn.at(x, y - 1) != 0 ? drawn.at(x, y - 1) : drawn.at(x - 1, y);
            int after = drawn.at(x, y + 1) != 0 ? drawn.at(x, y + 1) : drawn.at(x + 1, y);
            return before != 0 ? shaded(before, 0.4) : after != 0 ? shaded(after, 0.42) : 0;
        });
    }

    static Tile empty() {
        return new Tile((x, y) -> 0);
    }

    static int untinted(int colour) {
        return UNTINTED << 24 | (colour & 0xFFFFFF);
    }

    /** The colour made opaque and multiplied by {@code factor}, which is at most 1. */
    static int shaded(int colour, double factor) {
        int result = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) result |= (int) ((colour >> shift & 255) * factor) << shift;
        return result;
    }

    /**
     * The tile reduced {@code level} times by half. Holes take no part in a colour, and a reduced pixel is a hole only
     * if most of it was: far trees keep their leaves and gain no dark fringe.
     */
    public int[] mipmap(int level) {
        if (level == 0) return withHolesFilled();
        int side = SIZE >> level;
        int span = 1 << level;
        int[] reduced = new int[side * side];
        for (int i = 0; i < reduced.length; i++) {
            int corner = (i / side * SIZE + i % side) * span;
            // High to low, 16 bits each: alpha | green | red | blue.
            long sums = 0;
            int count = 0;
            for (int j = 0; j < span * span; j++) {
                int colour = pixels[corner + (j >> level) * SIZE + (j & (span - 1))];
                if (colour >>> 24 == 0) continue;
                count++;
                sums += (colour & 0xFF00FF00L) << 24 | (colour & 0x00FF00FF);
            }
            if (count == 0) continue;
            long alpha = 2 * count < span * span ? 0 : (sums >>> 48) / count;
            long red = (sums >>> 16 & 0xFFFF) / count;
            long green = (sums >>> 32 & 0xFFFF) / count;
            reduced[i] = (int) (alpha << 24 | red << 16 | green << 8 | (sums & 0xFFFF) / count);
        }
        return reduced;
    }

    /** Gives holes the tile's mean colour, which is what shows where two levels are blended. */
    private int[] withHolesFilled() {
        int[] full = pixels.clone();
        int mean = mipmap(4)[0] & 0xFFFFFF;
        for (int i = 0; i < full.length; i++) {
            if (full[i] >>> 24 == 0) full[i] = mean;
        }
        return full;
    }
}
