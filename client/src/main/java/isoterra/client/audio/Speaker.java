package isoterra.client.audio;

import isoterra.client.scene.Camera;

/** Where sounds go. The defaults are those of silence. */
public interface Speaker extends AutoCloseable {
    Speaker SILENT = new Speaker() {};

    /** From 0 to 100. */
    default void setVolume(int percent) {}

    /** Puts the ears where the camera is. Call it every frame: sounds stay where they were made as the head turns. */
    default void listen(Camera camera, boolean submerged) {}

    /** Plays a sound at a place in the world. */
    default void play(Sound sound, double x, double y, double z) {}

    /** Plays a sound in both ears alike: one of the interface, or of the player's own body. */
    default void play(Sound sound) {}

    @Override
    default void close() {}
}
