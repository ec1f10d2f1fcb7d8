package isoterra.sim.light;

/** Which channels of {@link Light} are kept. Snapshots store the ordinal. */
public enum Lighting {
    NONE,
    BOTH,
    /** All that the game's rules read. It is cheap, since most sections have none. Sky light inside the world is 0. */
    GLOW
}
