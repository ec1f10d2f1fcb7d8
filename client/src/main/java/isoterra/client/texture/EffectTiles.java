package isoterra.client.texture;

import static isoterra.client.texture.Grain.blobs;

/** The sprites of particles. The pale ones are tinted; the small ones fill the top left 8 pixels square. */
final class EffectTiles {
    private static final Ramp BILLOW = new Ramp(0x9C9CA6, 0xC2C2C8, 0xE4E4E6, 0xFFFFFF);
    private static final Ramp BLAZE = new Ramp(0xB04A24, 0xD87A34, 0xF0B050, 0xFFE090, 0xFFFFFF);

    private EffectTiles() {}

    /** A round cloud, lit from the upper left, of which a share from 0 to 1 has blown away. */
    static Tile puff(double gone) {
        return new Tile((x, y) -> {
            double lumps = blobs(140, x, y, 5, 5);
            if (out(x, y) > 0.74 + 0.3 * lumps - gone * (0.2 + blobs(143, x, y, 8, 8))) return 0;
            return BILLOW.at(0.62 - (x + 1.5 * y - 19) / 34 + 0.5 * (lumps - 0.5));
        });
    }

    /** The whole cloud, burning from within. */
    static Tile blaze() {
        Tile cloud = puff(0);
        return new Tile(
                (x, y) -> cloud.at(x, y) == 0 ? 0 : BLAZE.at(0.72 - 0.85 * out(x, y) + 0.62 * blobs(142, x, y, 6, 6)));
    }

    static Tile disc() {
        return new Tile((x, y) -> out(x, y) < 1 ? 0xFFFFFFFF : 0);
    }

    static Tile flame() {
        return Tile.empty().with(2, 0, Ramp.FIRE, Ramp.FIRE, "..0.\n.01.\n.110\n0121\n1221\n1332\n1331\n.22.");
    }

    static Tile bubble() {
        return Tile.empty().with(1, 1, Ramp.ICE, Ramp.SNOW, ".3333.\n3ee..2\n3e...2\n3....1\n2....1\n.2111.");
    }

    static Tile star() {
        return Tile.empty().with(0, 0, BILLOW, BILLOW, "...2...\n...3...\n..333..\n2333332\n..333..\n...3...\n...2...");
    }

    /** From 0 at the centre of a tile to 1 at the middle of its sides. */
    private static double out(int x, int y) {
        return Math.sqrt((x - 7.5) * (x - 7.5) + (y - 7.5) * (y - 7.5)) / 8;
    }
}
