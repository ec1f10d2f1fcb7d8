package isoterra.gen.noise;

/** A field of {@link Noise#fbm} over block columns. Fields of one scale differ by their offset. */
public record Field(double scale, double offset, int octaves) {
    /** Where a block coordinate lies in noise space. Adding an offset of 0 changes no bit that noise can see. */
    public double position(double block) {
        return block * scale + offset;
    }

    public double at(double blockX, double blockZ) {
        return Noise.fbm(position(blockX), position(blockZ), octaves);
    }
}
