package isoterra.gen.beta;

/** The climate of a column; both numbers run from 0 to 1. */
record Climate(double temperature, double humidity) {
    /** Each with the chance that a square of 4 by 4 blocks has one of our trees. */
    enum Biome {
        TUNDRA(0.004),
        SAVANNA(0.008),
        DESERT(0),
        SWAMPLAND(0.04),
        TAIGA(0.3),
        SHRUBLAND(0.02),
        FOREST(0.3),
        PLAINS(0.003),
        SEASONAL_FOREST(0.15),
        RAINFOREST(0.42);

        final double treeChance;

        Biome(double treeChance) {
            this.treeChance = treeChance;
        }
    }

    Biome biome() {
        float heat = (int) (temperature * 63) / 63f;
        float wet = (int) (humidity * 63) / 63f * heat;
        if (heat < 0.1f || (wet < 0.2f && heat < 0.5f)) return Biome.TUNDRA;
        if (wet < 0.2f) return heat < 0.95f ? Biome.SAVANNA : Biome.DESERT;
        if (wet > 0.5f && heat < 0.7f) return Biome.SWAMPLAND;
        if (heat < 0.5f) return Biome.TAIGA;
        if (heat < 0.97f) return wet < 0.35f ? Biome.SHRUBLAND : Biome.FOREST;
        if (wet < 0.45f) return Biome.PLAINS;
        return wet < 0.9f ? Biome.SEASONAL_FOREST : Biome.RAINFOREST;
    }
}
