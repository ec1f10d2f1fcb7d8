package isoterra.sim.codec;

import isoterra.sim.block.Blocks;
import isoterra.sim.block.Cell;
import isoterra.sim.util.Hashing;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Writes what {@link ByteReader} reads. */
public final class ByteWriter {
    private byte[] bytes = new byte[64];
    private int size;

    /** A zigzag varint: seven bits a byte, lowest first. */
    public ByteWriter number(long value) {
        long rest = value << 1 ^ value >> 63;
        for (; rest >>> 7 != 0; rest >>>= 7) put((int) rest | 0x80);
        put((int) rest);
        return this;
    }

    /** A constant by its place in its enum, so such enums may only grow at the end. */
    @SuppressWarnings("EnumOrdinal")
    public ByteWriter oneOf(Enum<?> value) {
        return number(value.ordinal());
    }

    public ByteWriter flag(boolean value) {
        return number(value ? 1 : 0);
    }

    /** A multiple of 2⁻²⁰, as the number of those. */
    public ByteWriter fixed(double value) {
        return number((long) (value * 0x1p20));
    }

    /** Four bytes, highest first. */
    public ByteWriter int32(int value) {
        for (int shift = 24; shift >= 0; shift -= 8) put(value >> shift);
        return this;
    }

    /** A length, then the bytes. */
    public ByteWriter bytes(byte[] value) {
        return number(value.length).raw(value);
    }

    public ByteWriter text(String value) {
        return bytes(value.getBytes(StandardCharsets.UTF_8));
    }

    /** A block by its name, so that what is stored does not depend on the registry's numbers. */
    public ByteWriter block(int state) {
        return text(Blocks.get(state).name());
    }

    public ByteWriter cell(int cell) {
        return block(Cell.state(cell)).number(Cell.fluid(cell));
    }

    public int size() {
        return size;
    }

    public byte[] toBytes() {
        return Arrays.copyOf(bytes, size);
    }

    /** A hash of all that was written. */
    public long hash() {
        long sum = size;
        for (int i = 0; i < size; i++) sum = Long.rotateLeft((sum + bytes[i]) * Hashing.GOLDEN, 31);
        return Hashing.mix(sum);
    }

    ByteWriter raw(byte[] value) {
        for (byte b : value) put(b);
        return this;
    }

    private void put(int value) {
        if (size == bytes.length) bytes = Arrays.copyOf(bytes, size * 2);
        bytes[size++] = (byte) value;
    }
}
