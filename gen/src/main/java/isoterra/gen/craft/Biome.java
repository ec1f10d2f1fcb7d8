package isoterra.gen.craft;

/** The biomes of {@code craft}, with the numbers that the reference gives them. */
public enum Biome {
    SNOW(0, 0.5),
    DESERT(1, 0),
    FOREST(2, 1.2),
    PLAINS(3, 1.0);

    public final int id;
    final double treeFactor;

    Biome(int id, double treeFactor) {
        this.id = id;
        this.treeFactor = treeFactor;
    }

    public static Biome fromClimate(double warmth, double wetness) {
        if (warmth < 0.44) return SNOW;
        if (warmth > 0.58 && wetness < 0.46) return DESERT;
        return wetness > 0.56 ? FOREST : PLAINS;
    }
}
