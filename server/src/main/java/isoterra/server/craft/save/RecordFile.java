package isoterra.server.craft.save;

import static java.nio.charset.StandardCharsets.US_ASCII;

import isoterra.server.craft.wire.Bytes;
import isoterra.server.craft.wire.Cell;
import isoterra.server.craft.wire.Edit;
import isoterra.server.craft.wire.Furnace;
import isoterra.server.craft.wire.Protocol;
import isoterra.server.craft.wire.Slot;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** The three binary files: four letters, {@code u8} version 1, {@code u32} count, and records of one size. */
enum RecordFile {
    EDITS("world.edits", "KEDT", Edit.BYTES),
    CHESTS("chests.bin", "KCHS", Cell.BYTES + Protocol.CHEST_SLOTS * Slot.BYTES),
    FURNACES("furnaces.bin", "KFRN", Cell.BYTES + Furnace.BYTES);

    private static final int HEADER_BYTES = 9;
    private static final int RECORDS_PER_READ = 4_096;

    final String fileName;
    final int recordBytes;
    private final String letters;

    RecordFile(String fileName, String letters, int recordBytes) {
        this.fileName = fileName;
        this.letters = letters;
        this.recordBytes = recordBytes;
    }

    ByteBuffer header(int count) {
        return Bytes.allocate(HEADER_BYTES)
                .put(letters.getBytes(US_ASCII))
                .put((byte) 1)
                .putInt(count)
                .flip();
    }

    /** Checks the whole file's size first, then announces the count and has each record read in turn. */
    void read(Path file, IntConsumer counted, Consumer<ByteBuffer> reader) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            ByteBuffer header = Bytes.wrap(in.readNBytes(HEADER_BYTES));
            if (header.limit() < HEADER_BYTES) throw new DamagedFile(file, "it is shorter than its 9-byte header");
            if (!header.slice(0, 4).equals(US_ASCII.encode(letters))) {
                throw new DamagedFile(file, "it does not begin with " + letters);
            }
            int version = Bytes.u8(header.position(4));
            if (version != 1) throw new DamagedFile(file, "its format version is " + version + ", and only 1 is known");
            long count = Integer.toUnsignedLong(header.getInt());
            long present = (Files.size(file) - HEADER_BYTES) / recordBytes;
            if (present < count) throw new DamagedFile(file, "it announces " + count + " records and holds " + present);
            if (count > Capacity.ofThisHeap().cells()) {
                throw new IOException(
                        file + " holds " + count + " records, too many for this Java heap; " + Capacity.ADVICE);
            }
            counted.accept((int) count);
            for (long left = count; left > 0; left -= RECORDS_PER_READ) {
                ByteBuffer records = Bytes.wrap(in.readNBytes((int) Math.min(left, RECORDS_PER_READ) * recordBytes));
                while (records.hasRemaining()) reader.accept(records);
            }
        }
    }
}
