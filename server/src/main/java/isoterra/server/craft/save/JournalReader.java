package isoterra.server.craft.save;

import static java.nio.charset.StandardCharsets.US_ASCII;

import isoterra.server.craft.wire.Bytes;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A journal as it was found at start-up. */
final class JournalReader {
    private static final long MAX_BYTES = 1 << 30;

    private final Path path;
    private final byte[] bytes;
    private final List<ByteBuffer> hashSets = new ArrayList<>();
    private final List<ByteBuffer> commits = new ArrayList<>();
    private int end = Journal.HEADER_BYTES;

    JournalReader(Path path) throws IOException {
        this.path = path;
        if (Files.size(path) > MAX_BYTES) throw new DamagedFile(path, "it is larger than 1 GiB");
        bytes = Files.readAllBytes(path);
        if (bytes.length < end || !new String(bytes, 0, 4, US_ASCII).equals(Journal.LETTERS)) {
            throw new DamagedFile(path, "it does not begin with " + Journal.LETTERS);
        }
        if (bytes[4] != Journal.VERSION) {
            throw new IOException(path + " has format version " + Byte.toUnsignedInt(bytes[4])
                    + "; it was written by a newer Isoterra");
        }
        for (ByteBuffer body = bodyAt(end); body != null; body = bodyAt(end)) {
            if (bytes[end] == Journal.CHANGES) commits.add(body);
            else if (body.limit() == SaveFiles.NAMES.size() * SaveFiles.HASH_BYTES) hashSets.add(body);
            else throw new DamagedFile(path, "the frame at byte " + end + " is of no known kind");
            end += Journal.FRAME_HEADER_BYTES + body.limit();
        }
        // A crash can tear only the last frame, since none is begun before the one before it is synced.
        for (int at = end + 1; at < bytes.length; at++) {
            if (lengthAt(at) >= 0) throw new DamagedFile(path, "the frame at byte " + end + " fails its checksum");
        }
        if (hashSets.isEmpty()) throw new DamagedFile(path, "it does not say which files it extends");
    }

    /** Whether each file is one that the journal names. A checkpoint that was cut short leaves old and new mixed. */
    boolean extendsFiles(byte[] hashes) {
        return IntStream.range(0, SaveFiles.NAMES.size())
                .map(file -> file * SaveFiles.HASH_BYTES)
                .allMatch(at -> {
                    ByteBuffer found = ByteBuffer.wrap(hashes, at, SaveFiles.HASH_BYTES);
                    return hashSets.stream()
                            .anyMatch(set -> set.slice(at, SaveFiles.HASH_BYTES).equals(found));
                });
    }

    boolean hasChanges() {
        return !commits.isEmpty();
    }

    /** Applies every change and returns their number. */
    long replay(CraftWorld world) throws DamagedFile {
        long count = 0;
        try {
            for (ByteBuffer commit : commits) {
                for (; commit.hasRemaining(); count++) Change.read(commit).applyTo(world);
            }
        } catch (BufferUnderflowException | IllegalArgumentException e) {
            throw new DamagedFile(path, "change " + (count + 1) + " cannot be read");
        }
        return count;
    }

    int soundBytes() {
        return end;
    }

    /** What follows the last whole frame. */
    ByteBuffer tornTail() {
        return ByteBuffer.wrap(bytes, end, bytes.length - end);
    }

    private @Nullable ByteBuffer bodyAt(int at) {
        int length = lengthAt(at);
        int start = at + Journal.FRAME_HEADER_BYTES;
        if (length < 0 || length > bytes.length - start) return null;
        if (Bytes.wrap(bytes).getInt(at + 5) != Journal.checksum(bytes, start, length)) return null;
        return ByteBuffer.wrap(bytes).slice(start, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The length that a sound frame header here announces, or a negative number. */
    private int lengthAt(int at) {
        if (bytes.length - at < Journal.FRAME_HEADER_BYTES) return -1;
        if (bytes[at] != Journal.HASHES && bytes[at] != Journal.CHANGES) return -1;
        ByteBuffer all = Bytes.wrap(bytes);
        return all.getInt(at + 9) == Journal.checksum(bytes, at, 9) ? all.getInt(at + 1) : -1;
    }
}
