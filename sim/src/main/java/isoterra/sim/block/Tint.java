package isoterra.sim.block;

/** The colour that multiplies a face's texture. */
public enum Tint {
    NONE,
    GRASS,
    FOLIAGE
}
