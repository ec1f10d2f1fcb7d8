package isoterra.desktop.worlds;

import isoterra.client.net.Credentials;
import isoterra.client.platform.Destination;
import isoterra.client.platform.LocalHost;
import isoterra.client.platform.LocalWorlds;
import isoterra.client.platform.RepairableWorld;
import isoterra.client.platform.Startup;
import isoterra.client.platform.WorldEntry;
import isoterra.desktop.profile.PlayerFolder;
import isoterra.desktop.task.BackgroundWork;
import isoterra.desktop.task.ThreadStartup;
import isoterra.host.rows.WorldArchive;
import isoterra.host.rows.WorldRows;
import isoterra.protocol.job.Pending;
import isoterra.protocol.world.WorldInfo;
import isoterra.server.folder.DamagedWorld;
import isoterra.server.folder.Renames;
import isoterra.server.store.Repair;
import isoterra.server.store.StoppedWorlds;
import isoterra.server.store.WorldArchives;
import isoterra.server.store.WorldFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The worlds in the player's folder. A world's id is the path of its own folder. */
public final class FolderWorlds implements LocalWorlds, AutoCloseable {
    private static final String CARD = "card.bin";
    private static final int MAX_CARD_BYTES = 1 << 20;

    /** A world that has begun to open, and whoever hears its notices. */
    private record Ahead(Destination.Own world, Startup<LocalHost> startup, AtomicReference<Consumer<String>> reader) {}

    private final PlayerFolder home;
    private final Consumer<String> log;
    private @Nullable Ahead ahead;

    public FolderWorlds(PlayerFolder home, Consumer<String> log) {
        this.home = home;
        this.log = log;
    }

    /** A world that lies in the player's folder itself, as a server's does, comes first. */
    @Override
    public Pending<List<WorldEntry>> list() {
        return BackgroundWork.run("listing", () -> {
            List<WorldEntry> worlds = new ArrayList<>();
            if (Files.isDirectory(home.worlds())) {
                try (Stream<Path> folders = Files.list(home.worlds())) {
                    folders.filter(WorldFile::existsIn).forEach(folder -> worlds.add(read(folder)));
                }
            }
            worlds.sort(Comparator.comparing(WorldEntry::lastPlayedMillis)
                    .reversed()
                    .thenComparing(WorldEntry::id));
            if (WorldFile.existsIn(home.root())) worlds.add(0, read(home.root()));
            return worlds;
        });
    }

    private static WorldEntry read(Path folder) {
        String label = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
        try {
            WorldInfo info = WorldFile.readInfo(folder);
            long played =
                    Files.getLastModifiedTime(folder.resolve(WorldFile.NAME)).toMillis();
            return new WorldEntry(folder.toString(), label, played, card(folder), info, null);
        } catch (IOException e) {
            return new WorldEntry(folder.toString(), label, 0, card(folder), null, forPlayer(e, folder));
        }
    }

    private static byte[] card(Path folder) {
        try (InputStream in = Files.newInputStream(folder.resolve(CARD))) {
            return in.readNBytes(MAX_CARD_BYTES);
        } catch (IOException none) {
            // The world is whole without it.
            return new byte[0];
        }
    }

    @Override
    public String newId(String name) {
        return home.newWorld(name).toString();
    }

    /**
     * Begins to open a world while the graphics start. {@link #open} takes it over; until then its notices are logged.
     *
     * @param gently whether the land beyond the nearest chunks may wait a second to be simulated
     */
    public void openAhead(Destination.Own world, Credentials credentials, boolean gently) {
        AtomicReference<Consumer<String>> reader = new AtomicReference<>(log);
        Consumer<String> notices = line -> Objects.requireNonNull(reader.get()).accept(line);
        ahead = new Ahead(world, start(world, credentials, gently, notices), reader);
    }

    /** Closes the world of {@link #openAhead}, if nobody has taken it over. */
    @Override
    public void close() {
        if (ahead != null) ahead.startup.cancel();
        ahead = null;
    }

    @Override
    public Startup<LocalHost> open(Destination.Own world, Credentials credentials, Consumer<String> notices) {
        Ahead begun = ahead;
        if (begun == null || !begun.world.equals(world)) return start(world, credentials, false, notices);
        ahead = null;
        begun.reader.set(notices);
        return begun.startup;
    }

    private Startup<LocalHost> start(
            Destination.Own world, Credentials credentials, boolean gently, Consumer<String> notices) {
        BackgroundWork.Work<LocalHost> work = () -> {
            try {
                return new ThreadHost(world, credentials, gently, notices, log);
            } catch (DamagedWorld e) {
                throw new RepairableWorld(String.valueOf(e.getMessage()));
            }
        };
        return new ThreadStartup<>(work, host -> host.connection().close(), false);
    }

    @Override
    public boolean canListen() {
        return true;
    }

    @Override
    public Pending<List<String>> repair(String id) {
        Path folder = Path.of(id).toAbsolutePath().normalize();
        return BackgroundWork.run(
                "repairing",
                () -> Repair.run(folder).stream()
                        .map(line -> brief(line, folder))
                        .toList());
    }

    @Override
    public Pending<Boolean> rename(String id, String name) {
        return BackgroundWork.run("renaming", () -> {
            StoppedWorlds.rename(Path.of(id), name);
            return true;
        });
    }

    @Override
    public Pending<Boolean> writeCard(String id, byte[] card) {
        Pending<Boolean> written = new Pending<>();
        try {
            // It is small and is not forced to the disk, and writing it here keeps cards in their order.
            Path draft = Files.write(Path.of(id, CARD + ".new"), card);
            Renames.move(draft, Path.of(id, CARD), StandardCopyOption.ATOMIC_MOVE);
            written.complete(true);
        } catch (IOException e) {
            written.fail(new UncheckedIOException(e));
        }
        return written;
    }

    @Override
    public Pending<Boolean> erase(String id) {
        return BackgroundWork.run("erasing", () -> {
            StoppedWorlds.erase(Path.of(id), List.of(CARD));
            return true;
        });
    }

    @Override
    public Pending<byte[]> exportWorld(String id) {
        return BackgroundWork.run("exporting", () -> WorldArchives.export(Path.of(id)));
    }

    @Override
    public Pending<String> importWorld(byte[] file) {
        return BackgroundWork.run("importing", () -> {
            WorldRows world = WorldArchive.read(file);
            String id = newId(world.info().name());
            WorldArchives.importInto(world, Path.of(id));
            return id;
        });
    }

    private static IOException forPlayer(IOException e, Path folder) {
        return e instanceof DamagedWorld ? new RepairableWorld(brief(String.valueOf(e.getMessage()), folder)) : e;
    }

    /** Names the world's files without the long path to them. */
    private static String brief(String text, Path folder) {
        Path whole = folder.toAbsolutePath().normalize();
        return text.replace(whole + File.separator, whole.getFileName() + File.separator);
    }
}
