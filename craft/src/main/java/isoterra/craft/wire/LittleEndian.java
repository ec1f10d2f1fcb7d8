package isoterra.craft.wire;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** The little-endian numbers that Craft's messages and files are made of. */
public final class LittleEndian {
    private LittleEndian() {}

    public static ByteBuffer allocate(int size) {
        return wrap(new byte[size]);
    }

    public static ByteBuffer wrap(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    public static int u8(ByteBuffer in) {
        return Byte.toUnsignedInt(in.get());
    }

    public static int u16(ByteBuffer in) {
        return Short.toUnsignedInt(in.getShort());
    }

    /** Reads {@code count} records. The list gets no more room than there are bytes, whatever was announced. */
    public static <T> List<T> list(ByteBuffer in, int count, Function<ByteBuffer, T> reader) {
        List<T> records = new ArrayList<>(Math.max(0, Math.min(count, in.remaining())));
        for (int i = 0; i < count; i++) records.add(reader.apply(in));
        return Collections.unmodifiableList(records);
    }

    /** Reads a {@code u8} length and that many bytes. */
    static byte[] counted(ByteBuffer in) {
        byte[] bytes = new byte[u8(in)];
        in.get(bytes);
        return bytes;
    }

    /** A message of {@code size} bytes with its type already written. */
    static ByteBuffer message(int type, int size) {
        return allocate(size).put((byte) type);
    }

    static void require(boolean holds, String rule) {
        if (!holds) throw new IllegalArgumentException(rule);
    }
}
