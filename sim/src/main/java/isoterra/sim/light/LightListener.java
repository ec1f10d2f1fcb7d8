package isoterra.sim.light;

/** Hears which sections' light was rewritten. */
@FunctionalInterface
public interface LightListener {
    LightListener NONE = (chunkX, sectionY, chunkZ, borders) -> {};

    /**
     * Called once per section after an update. Bit {@code face.ordinal()} of {@code borders} is set if a rewritten
     * cell lies on that side of the section, where a neighbour's mesh reads it too.
     */
    void lightChanged(int chunkX, int sectionY, int chunkZ, int borders);
}
