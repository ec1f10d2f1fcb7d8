package isoterra.server.craft.save;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** The calls on which durability rests. Tests override them to watch their order, stall them or make them fail. */
public class Disk {
    public void write(FileChannel file, ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) file.write(bytes);
    }

    public void sync(FileChannel file) throws IOException {
        file.force(false);
    }

    /** Replaces {@code target} in one step. The folder still has to be synced. */
    public void rename(Path source, Path target) throws IOException {
        Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
    }

    final void syncFolder(Path folder) throws IOException {
        // Windows cannot open a folder, and journals its renames by itself.
        if (!folder.getFileSystem().supportedFileAttributeViews().contains("posix")) return;
        try (FileChannel entries = FileChannel.open(folder, READ)) {
            entries.force(true);
        }
    }

    /** Writes a whole file and syncs it. */
    final void create(Path path, List<ByteBuffer> parts) throws IOException {
        FileChannel file = FileChannel.open(path, CREATE, WRITE, TRUNCATE_EXISTING);
        try (file) {
            for (ByteBuffer part : parts) write(file, part);
            sync(file);
        } catch (IOException e) {
            throw new IOException(e.getMessage() + " while writing " + path, e);
        }
    }

    /** The name of {@code file} with a suffix, numbered if need be so that nothing is overwritten. */
    static Path unusedName(Path file, String suffix) {
        Path name = file.resolveSibling(file.getFileName() + suffix);
        for (int n = 2; Files.exists(name); n++) name = file.resolveSibling(file.getFileName() + suffix + n);
        return name;
    }
}
