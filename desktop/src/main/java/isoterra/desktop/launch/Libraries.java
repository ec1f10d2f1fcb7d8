package isoterra.desktop.launch;

import org.lwjgl.system.Configuration;

/** The settings of the libraries that the game draws with. */
public final class Libraries {
    private Libraries() {}

    /** Turns off what would only lengthen the start. Call it before any of them is used. */
    public static void configure() {
        // This check only warns of natives from another release, and ours come from the same build as the classes.
        Configuration.DISABLE_HASH_CHECKS.set(true);
        // JOML would probe sun.misc.Unsafe, which speeds up none of the calls that the game makes.
        System.setProperty("joml.nounsafe", "true");
    }
}
