package isoterra.client.texture;

/**
 * A few colours from dark to light. Every tile takes its pixels from these ramps, whose shadows lean to blue and whose
 * highlights lean to yellow; that is what makes the tiles look like one set.
 */
final class Ramp {
    static final Ramp STONE = new Ramp(0x4C4F5A, 0x62656E, 0x74777E, 0x81848A, 0x8E9094, 0x9EA0A1, 0xB4B5B2);
    static final Ramp DIRT = new Ramp(0x553826, 0x68462D, 0x795335, 0x88603D, 0x976E47, 0xAA8257);
    static final Ramp GRASS = new Ramp(0x437F35, 0x508F39, 0x5C9C3D, 0x68A842, 0x76B449, 0x8AC356);
    static final Ramp LEAVES = new Ramp(0x235427, 0x2D672B, 0x397A2F, 0x488D34, 0x5BA03B, 0x77B649);
    static final Ramp SAND = new Ramp(0xC9B27E, 0xD5C08A, 0xDECB96, 0xE5D4A1, 0xECDEAF, 0xF4EAC4);
    static final Ramp SNOW = new Ramp(0xCFDCEE, 0xDDE7F4, 0xE8F0F9, 0xF1F6FC, 0xFAFCFF);
    static final Ramp ICE = new Ramp(0x86B2EA, 0x95BEF0, 0xA6CAF5, 0xC0DBFA);
    static final Ramp BARK = new Ramp(0x38281C, 0x4A3522, 0x5C4329, 0x6D5131, 0x7F613B, 0x927349);
    static final Ramp WOOD = new Ramp(0x654526, 0x876034, 0xA37943, 0xB58A4F, 0xC39A5C, 0xD3AD6F);
    static final Ramp CLAY = new Ramp(0x6E3129, 0x8A3F31, 0xA04D39, 0xB15C43, 0xC27053);
    static final Ramp MORTAR = new Ramp(0x9C9187, 0xB3A99C, 0xC6BDAF);
    static final Ramp RED = new Ramp(0x74191B, 0xA22422, 0xC9352A, 0xE04E37, 0xEF7350);
    static final Ramp COAL = new Ramp(0x191A21, 0x272830, 0x393B45, 0x565966);
    static final Ramp RUST = new Ramp(0x8A6248, 0xB78761, 0xD8AA80, 0xF2D0AA);
    static final Ramp IRON = new Ramp(0x383C48, 0x6C727F, 0x9BA1AB, 0xC6CAD0, 0xEEF0F2);
    static final Ramp WATER = new Ramp(0x1F4C9E, 0x2C67C2, 0x3F86DC, 0x7DB8F2);
    static final Ramp FIRE = new Ramp(0xC8420F, 0xF57F17, 0xFFC53A, 0xFFF5BC);
    static final Ramp SKIN = new Ramp(0xA96C4B, 0xC98A62, 0xDCA177, 0xE8B389);
    static final Ramp HAIR = new Ramp(0x33201A, 0x462C1F, 0x593925, 0x6E492D);
    static final Ramp CANVAS = new Ramp(0x30343A, 0x3C4147, 0x484E53, 0x565C60);
    static final Ramp CLOTH = new Ramp(0xB4B4BC, 0xD2D2D6, 0xE8E8E8, 0xFFFFFF);
    static final Ramp PLATE = new Ramp(0x6A6A72, 0x94949A, 0xBCBCC0, 0xDCDCDE, 0xFFFFFF);
    static final Ramp AMBER = new Ramp(0x6B4019, 0x8C5820, 0xA86E28, 0xBE8432, 0xD39D45);
    static final Ramp HAFT = new Ramp(0x4A3522, 0x6B4A28, 0x93693A, 0xB58A4F);
    static final Ramp TIMBER = new Ramp(0x4A3522, 0x876034, 0xA87E46, 0xC9A063, 0xE2C188);
    static final Ramp FLINT = new Ramp(0x30323A, 0x555862, 0x6C6F78, 0x85888E, 0xA2A4A5);
    static final Ramp MEAT = new Ramp(0xB23F4E, 0xD25A66, 0xE9787F, 0xF59798, 0xFCB9B2);
    static final Ramp FAT = new Ramp(0xE0AFA6, 0xF5D9CD, 0xFFF1E6);
    static final Ramp ROAST = new Ramp(0x62321C, 0x834623, 0xA15F2E, 0xBC7C40, 0xD69E5C);
    static final Ramp CRACKLING = new Ramp(0xB98443, 0xDDB26C, 0xF2D596);

    private final int[] colours;

    Ramp(int... colours) {
        this.colours = colours;
    }

    /** The opaque colour at a brightness from 0 to 1; the ends carry on beyond those. */
    int at(double brightness) {
        return step((int) Math.floor(brightness * colours.length));
    }

    /** The opaque colour with this index, counted from the darkest. */
    int step(int index) {
        return 0xFF000000 | colours[Math.max(0, Math.min(colours.length - 1, index))];
    }
}
