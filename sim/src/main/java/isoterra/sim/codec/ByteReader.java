package isoterra.sim.codec;

import isoterra.sim.block.Block;
import isoterra.sim.block.Blocks;
import isoterra.sim.block.Cell;
import isoterra.sim.block.Fluids;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Reads what {@link ByteWriter} writes. It throws {@link BadData} at anything else, and trusts no announced length. */
public final class ByteReader {
    private final byte[] bytes;
    private final int end;
    private int next;

    public ByteReader(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    ByteReader(byte[] bytes, int start, int end) {
        this.bytes = bytes;
        this.end = end;
        next = start;
    }

    /** Text from untrusted bytes as it can go into a message: short, and with no control characters. */
    public static String printable(String text, int maxLength) {
        return text.substring(0, Math.min(text.length(), maxLength)).replaceAll("[\\p{Cc}\\p{Cf}]", "?");
    }

    public boolean hasMore() {
        return next < end;
    }

    public void expectEnd() {
        if (hasMore()) throw new BadData("there are bytes after the end of the data");
    }

    public long number() {
        long zigzag = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            int part = take();
            zigzag |= (long) (part & 0x7F) << shift;
            if (part < 0x80) return zigzag >>> 1 ^ -(zigzag & 1);
        }
        throw new BadData("a number is longer than 64 bits");
    }

    /** A number that must lie in a range, both ends included. */
    public int number(int least, int greatest, String what) {
        long value = number();
        if (value < least || value > greatest) {
            throw new BadData(what + " is " + value + ", outside " + least + ".." + greatest);
        }
        return (int) value;
    }

    public int integer() {
        return number(Integer.MIN_VALUE, Integer.MAX_VALUE, "a number");
    }

    /** How many items follow. Each takes a byte at least, which bounds it. */
    public int count() {
        return number(0, Math.max(0, end - next - 1), "a count");
    }

    public <T> T oneOf(T[] choices, String what) {
        return choices[number(0, choices.length - 1, what)];
    }

    public boolean flag() {
        return number(0, 1, "a flag") == 1;
    }

    public double fixed() {
        return number() * 0x1p-20;
    }

    public double fixed(double least, double greatest, String what) {
        double value = fixed();
        if (value < least || value > greatest) throw new BadData(what + " is out of range");
        return value;
    }

    public int int32() {
        return take() << 24 | take() << 16 | take() << 8 | take();
    }

    public byte[] bytes() {
        int length = count();
        if (length > end - next) throw new BadData("the data ends too soon");
        next += length;
        return Arrays.copyOfRange(bytes, next - length, next);
    }

    public String text() {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    public int block() {
        String name = text();
        Block block = Blocks.named(name);
        if (block == null) throw new BadData("this version of Isoterra has no block named " + printable(name, 40));
        return block.state();
    }

    public int cell() {
        return Cell.of(block(), number(Fluids.DRY, Fluids.LAVA_SOURCE, "a fluid byte"));
    }

    private int take() {
        if (next == end) throw new BadData("the data ends too soon");
        return bytes[next++] & 0xFF;
    }
}
