package isoterra.client.settings;

/** The renderer's presets, from the one that old integrated graphics can run to the finest. */
public enum Quality {
    FAST,
    FANCY,
    ULTRA;

    /** The next finer preset, and after the finest the fastest. */
    public Quality next() {
        return this == FAST ? FANCY : this == FANCY ? ULTRA : FAST;
    }
}
