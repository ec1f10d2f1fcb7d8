package isoterra.desktop.launch;

import isoterra.client.app.App;
import isoterra.client.game.Graphics;
import isoterra.client.platform.Destination;
import isoterra.client.platform.Platform;
import isoterra.client.settings.Profile;
import isoterra.desktop.profile.PlayerFolder;
import isoterra.desktop.worlds.FolderWorlds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How the game was asked to start.
 *
 * @param destination null for the title screen
 * @param timeOfDay the time to begin at
 * @param commands lines to type once the player is in place
 * @param log takes lines for the terminal
 */
public record LaunchOptions(
        PlayerFolder home,
        Profile profile,
        @Nullable Destination destination,
        int width,
        int height,
        @Nullable Place place,
        @Nullable Double timeOfDay,
        List<String> commands,
        @Nullable Shot shot,
        Consumer<String> log) {
    /** Where the feet are, and the direction of looking in radians. */
    public record Place(double x, double y, double z, double yaw, double pitch) {}

    /** Save this frame, and quit. */
    public record Shot(int frame, Path png) {}

    /** Returns the player's worlds, with the destination already opening if it is one of them. */
    public FolderWorlds openWorlds() {
        FolderWorlds worlds = new FolderWorlds(home, log);
        try {
            if (destination instanceof Destination.Own own)
                // Commands can change only land that is simulated.
                worlds.openAhead(own, profile.credentials(own.id() != null), commands.isEmpty() && shot == null);
        } catch (IOException noKey) {
            // Entering meets this again, and has a screen to say so on.
        }
        return worlds;
    }

    public App start(Platform platform, Graphics graphics) {
        App app = new App(profile, platform, graphics, log);
        if (destination != null) app.enter(destination);
        return app;
    }
}
