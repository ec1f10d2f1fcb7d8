package isoterra.desktop.worlds;

import isoterra.client.net.Connection;
import isoterra.client.net.Connections;
import isoterra.client.net.Credentials;
import isoterra.client.platform.Destination;
import isoterra.client.platform.LocalHost;
import isoterra.host.core.Host;
import isoterra.host.settings.HostSettings;
import isoterra.host.store.NewWorld;
import isoterra.protocol.link.Address;
import isoterra.server.folder.AutomaticBackups;
import isoterra.server.lan.LanSearch;
import isoterra.server.net.Endpoint;
import isoterra.server.run.NativeServer;
import isoterra.server.store.NativeWorld;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One of the player's own worlds, ticking on a thread of this process. */
public final class ThreadHost implements LocalHost {
    private static final int MAX_PLAYERS = 64;

    private final NativeServer server;
    private final @Nullable NativeWorld saved;
    private final Connection connection;
    private final Consumer<String> log;

    /** Opens the world, which takes a while. A {@code gentle} start leaves the cores to the first view for a second. */
    ThreadHost(
            Destination.Own own,
            Credentials credentials,
            boolean gentle,
            Consumer<String> notices,
            Consumer<String> log)
            throws IOException {
        this.log = log;
        NewWorld world = new NewWorld(own.name(), own.terrain(), own.creative(), own.difficulty());
        HostSettings settings = HostSettings.standard(MAX_PLAYERS, line -> {});
        saved = own.id() == null ? null : NativeWorld.open(Path.of(own.id()), world::fresh, notices);
        server = saved == null ? NativeServer.inMemory(world, settings) : NativeServer.of(saved, settings);
        if (credentials.camera() && own.listen() == null) server.host().keepSavedClocks();
        if (gentle) server.host().governor().startGently();
        connection = startAndJoin(server, credentials);
    }

    /** Starts a server and joins it as its owner. Closing the connection closes the server. */
    public static Connection startAndJoin(NativeServer server, Credentials credentials) {
        Host host = server.host();
        Connection connection = Connections.local(host.ownersDialler(), host.terrain(), credentials, System::nanoTime);
        server.start();
        connection.onClose(() -> {
            try {
                server.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        return connection;
    }

    @Override
    public Connection connection() {
        return connection;
    }

    @Override
    public void setPaused(boolean paused) {
        server.host().setPaused(paused);
    }

    @Override
    public List<Address> listen(Address bind) throws IOException {
        Endpoint endpoint = new Endpoint(bind).withLan(LanSearch.isAllowed());
        return endpoint.joinAddresses(server.listen(endpoint));
    }

    @Override
    public void entered() {
        if (saved == null) return;
        if (saved.wasCreated()) log.accept("Created a new world in " + saved.folder() + ".");
        saved.backUpEvery(Duration.ofMinutes(AutomaticBackups.DEFAULT_MINUTES));
    }

    @Override
    public void abandon() {
        if (saved != null) saved.abandon();
    }
}
