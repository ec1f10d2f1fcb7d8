package isoterra.client.texture;

import static isoterra.client.texture.Grain.speck;

import java.util.function.IntBinaryOperator;

/** The tiles of a player's figure. A face of a part shows the top left of its tile; shirts are white, to be tinted. */
final class SkinTiles {
    private SkinTiles() {}

    static Tile hair() {
        return plain((x, y) -> Ramp.HAIR.at(0.2 + 0.75 * speck(90, x, y / 2)));
    }

    static Tile skin() {
        return plain((x, y) -> Ramp.SKIN.at(0.55 + 0.3 * speck(91, x, y)));
    }

    static Tile face() {
        Tile features = skin().with(0, 0, Ramp.SKIN, Ramp.HAIR, """
                        bccdccbb
                        cdcbcdcb
                        cb1.b1.c
                        b.......
                        ........
                        ...11...
                        ..0..0..
                        1..00..1
                        """).with(1, 4, Ramp.CLOTH, Ramp.LEAVES, "3a..a3");
        return plain(features::at);
    }

    /** The face is at column 0, and the back of the head at column 7. */
    static Tile headSide() {
        Tile hair = hair();
        Tile skin = skin();
        return plain((x, y) -> y < 3 || (x > 2 && y < 4) || (x > 4 && y < 7) ? hair.at(x, y) : skin.at(x, y));
    }

    static Tile shirtBack() {
        return new Tile((x, y) -> y >= 11 ? Tile.untinted(Ramp.BARK.step(1)) : cloth(x, y, 10));
    }

    static Tile shirtFront() {
        Tile trim = Tile.empty().with(2, 0, Ramp.SKIN, Ramp.SKIN, "1221\n.11.").with(3, 11, Ramp.FIRE, Ramp.FIRE, "22");
        Tile back = shirtBack();
        return new Tile((x, y) -> trim.at(x, y) != 0 ? Tile.untinted(trim.at(x, y)) : back.at(x, y));
    }

    static Tile arm() {
        Tile skin = skin();
        return new Tile((x, y) -> y < 5 ? cloth(x, y, 4) : skin.at(x, y));
    }

    static Tile leg() {
        return plain((x, y) ->
                y < 9 ? Ramp.CANVAS.at(0.3 + 0.6 * speck(93, x, y / 2)) : Ramp.BARK.step(y == 9 ? 4 : y == 10 ? 2 : 0));
    }

    /** Overlapping bands of armour. */
    static Tile plate() {
        return new Tile((x, y) ->
                Ramp.PLATE.at(y % 4 == 3 ? 0.3 : y % 4 == 0 ? 0.9 : 0.5 + 0.22 * speck(94, x / 2, y)));
    }

    static Tile cuirass() {
        return plate().with(0, 0, Ramp.PLATE, Ramp.PLATE, "44100144\n34411443\n33443333\n23343322\n12233221\n01111110");
    }

    static Tile helmetFront() {
        return Tile.empty()
                .with(0, 0, Ramp.PLATE, Ramp.PLATE, "34444443\n33344333\n11133111\n2..22..2\n2......2\n1......1");
    }

    /** The face is at column 0. */
    static Tile helmetSide() {
        return Tile.empty()
                .with(
                        0,
                        0,
                        Ramp.PLATE,
                        Ramp.PLATE,
                        "44444443\n33333333\n11111111\n23332333\n23222322\n11..1222\n.....111");
    }

    private static int cloth(int x, int y, int hem) {
        return Ramp.CLOTH.at(y == hem ? 0.1 : 0.45 + 0.45 * speck(92, x, y / 2));
    }

    private static Tile plain(IntBinaryOperator painter) {
        return new Tile((x, y) -> Tile.untinted(painter.applyAsInt(x, y)));
    }
}
