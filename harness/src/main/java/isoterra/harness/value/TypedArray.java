package isoterra.harness.value;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;

/** A copy of a JavaScript typed array of numbers. */
public final class TypedArray {
    /** The element types, in the order of their codes in {@code wire.mjs}. */
    enum Type {
        INT8(1),
        UINT8(1),
        UINT8_CLAMPED(1),
        INT16(2),
        UINT16(2),
        INT32(4),
        UINT32(4),
        FLOAT32(4),
        FLOAT64(8);

        final int width;

        Type(int width) {
            this.width = width;
        }
    }

    private final Type type;
    private final ByteBuffer data;

    TypedArray(Type type, byte[] data) {
        this.type = type;
        this.data = ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns the count of elements. */
    public int length() {
        return data.capacity() / type.width;
    }

    /** Returns an element as JavaScript reads it. */
    public double get(int index) {
        int at = index * type.width;
        return switch (type) {
            case INT8 -> data.get(at);
            case UINT8, UINT8_CLAMPED -> Byte.toUnsignedInt(data.get(at));
            case INT16 -> data.getShort(at);
            case UINT16 -> data.getChar(at);
            case INT32 -> data.getInt(at);
            case UINT32 -> (double) Integer.toUnsignedLong(data.getInt(at));
            case FLOAT32 -> data.getFloat(at);
            case FLOAT64 -> data.getDouble(at);
        };
    }

    /** Returns a copy of the storage, little-endian: for a {@code Uint8Array}, its elements. */
    public byte[] bytes() {
        byte[] copy = new byte[data.capacity()];
        data.get(0, copy);
        return copy;
    }

    /** Returns every element as JavaScript reads it. */
    public double[] doubles() {
        return IntStream.range(0, length()).mapToDouble(this::get).toArray();
    }

    /** Returns the bits of an element if the type is an unsigned integer, else 0. */
    public int unsignedBits() {
        return switch (type) {
            case UINT8, UINT8_CLAMPED, UINT16, UINT32 -> type.width * Byte.SIZE;
            default -> 0;
        };
    }

    /** Returns the array of unsigned integers of 8, 16 or 32 bits that holds these elements. */
    public static TypedArray unsigned(int bits, double[] elements) {
        Type type = bits == 8 ? Type.UINT8 : bits == 16 ? Type.UINT16 : Type.UINT32;
        byte[] data = new byte[elements.length * type.width];
        for (int i = 0; i < data.length; i++)
            data[i] = (byte) ((long) elements[i / type.width] >> (i % type.width * 8));
        return new TypedArray(type, data);
    }
}
