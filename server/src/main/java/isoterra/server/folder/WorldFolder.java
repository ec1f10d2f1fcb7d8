package isoterra.server.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A world's folder, held against any other server until it is closed or the process ends. It remembers its kind. */
public final class WorldFolder implements AutoCloseable {
    /** The file that names the kind, as in {@code craft 1}; the number is the version of that line. */
    public static final String KIND_FILE = "isoterra.kind";

    private static final String LOCK_FILE = "isoterra.lock";
    private static final Pattern KIND_LINE = Pattern.compile("([a-z]+) +(\\d+)");
    private static final List<String> CRAFT_FILES =
            List.of("world.edits", "world.json", "world.meta.json", "chests.bin", "furnaces.bin");

    private final Path path;
    private final FileChannel kindLock;
    private final FileChannel lock;

    private WorldFolder(Path path, FileChannel kindLock, FileChannel lock) {
        this.path = path;
        this.kindLock = kindLock;
        this.lock = lock;
    }

    /** Creates the folder if need be and locks it. Refuses one that is in use or holds the other kind of world. */
    public static WorldFolder open(Path folder, WorldKind kind) throws IOException {
        Path path = folder.toAbsolutePath().normalize();
        if (Files.exists(path) && !Files.isDirectory(path)) throw new IOException(path + " is a file, not a folder");
        Files.createDirectories(path);
        requireKind(path, kind);
        // On POSIX, closing any descriptor of a file drops the process's lock on it. A second opener in this process
        // is therefore stopped at the kind file, and never touches the lock file, which stops other processes.
        FileChannel kindLock = lock(path, KIND_FILE);
        FileChannel lock = null;
        try {
            lock = lock(path, LOCK_FILE);
            requireKind(path, kind);
            if (kindLock.size() == 0) writeKind(kind, kindLock, path);
            return new WorldFolder(path, kindLock, lock);
        } catch (IOException e) {
            kindLock.close();
            if (lock != null) lock.close();
            throw e;
        }
    }

    /** The kind of world in a folder, or nothing if there is none yet. Craft Survival's own saves are recognised. */
    public static Optional<WorldKind> kindOf(Path folder) throws IOException {
        Path file = folder.resolve(KIND_FILE);
        if (!Files.exists(file) || Files.size(file) == 0) {
            boolean craft = CRAFT_FILES.stream().map(folder::resolve).anyMatch(Files::exists);
            return craft ? Optional.of(WorldKind.CRAFT) : Optional.empty();
        }
        Matcher line = KIND_LINE.matcher(Files.size(file) > 256 ? "" : Files.readString(file, ISO_8859_1));
        if (line.find()) {
            if (!line.group(2).equals("1")) throw new IOException(folder + " was made by a newer Isoterra");
            for (WorldKind kind : WorldKind.values()) {
                if (kind.word.equals(line.group(1))) return Optional.of(kind);
            }
        }
        throw new IOException(file + " is damaged: it should hold 'native 1' or 'craft 1'");
    }

    /** The folder, as an absolute path. */
    public Path path() {
        return path;
    }

    @Override
    public void close() throws IOException {
        try (kindLock) {
            lock.close();
        }
    }

    private static void writeKind(WorldKind kind, FileChannel file, Path folder) throws IOException {
        try {
            file.write(ByteBuffer.wrap((kind.word + " 1\n").getBytes(ISO_8859_1)));
            file.force(true);
        } catch (IOException e) {
            throw new IOException("cannot write to " + folder + ": " + e.getMessage(), e);
        }
    }

    private static void requireKind(Path path, WorldKind wanted) throws IOException {
        WorldKind found = kindOf(path).orElse(wanted);
        if (found != wanted) throw new IOException(path + " holds " + found.advice + ", or choose another folder");
    }

    private static FileChannel lock(Path folder, String name) throws IOException {
        FileChannel file = FileChannel.open(folder.resolve(name), CREATE, WRITE);
        try {
            // A range past the content, because Windows lets nobody else read a locked range.
            if (file.tryLock(1 << 20, 1, false) != null) return file;
        } catch (OverlappingFileLockException heldInThisProcess) {
            // Refused below, like a lock of another process.
        }
        file.close();
        throw new IOException(folder + " is in use by another Isoterra server or game; stop that one first");
    }
}
