package isoterra.desktop.worlds;

import static org.assertj.core.api.Assertions.assertThat;

import isoterra.client.net.Credentials;
import isoterra.client.platform.Destination;
import isoterra.client.platform.LocalHost;
import isoterra.client.platform.Startup;
import isoterra.client.settings.Profile;
import isoterra.desktop.profile.PlayerFolder;
import isoterra.gen.terrain.Terrains;
import isoterra.server.store.WorldFile;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class FolderWorldsTest {
    @Test
    @Timeout(120)
    void aWorldThatIsOpenedAheadIsTakenOverAndNotOpenedTwice(@TempDir Path folder)
            throws IOException, InterruptedException {
        PlayerFolder home = new PlayerFolder(folder);
        Credentials credentials = Profile.fresh(home).credentials(false);
        Path saved = folder.resolve("world");
        Destination.Own world = new Destination.Own(saved.toString(), "Test", Terrains.named("classic", 0), null);
        try (FolderWorlds worlds = new FolderWorlds(home, line -> {})) {
            worlds.openAhead(world, credentials, true);
            while (!WorldFile.existsIn(saved)) Thread.sleep(5);

            // A second opening would find the folder locked.
            Startup<LocalHost> opening = worlds.open(world, credentials, line -> {});
            LocalHost host;
            while ((host = opening.poll()) == null) Thread.sleep(5);
            while (!host.connection().hasEntered()) {
                host.connection().poll(event -> {});
                Thread.sleep(5);
            }
            host.connection().close();
        }
        assertThat(WorldFile.readInfo(saved).name()).isEqualTo("Test");
    }
}
