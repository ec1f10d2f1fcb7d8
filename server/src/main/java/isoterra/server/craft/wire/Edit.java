package isoterra.server.craft.wire;

import java.nio.ByteBuffer;

/** The whole new state of one cell: {@code cell, u8 block, u8 fluid}. */
public record Edit(Cell cell, int block, int fluid) implements Relayable {
    public static final int BYTES = Cell.BYTES + 2;

    public static Edit read(ByteBuffer in) {
        return new Edit(Cell.read(in), Bytes.u8(in), Bytes.u8(in));
    }

    public ByteBuffer write(ByteBuffer out) {
        return cell.write(out).put((byte) block).put((byte) fluid);
    }

    @Override
    public boolean isValid() {
        return cell.inWorld() && block <= Slot.LAST_BLOCK && fluid <= 19 && fluid != 10;
    }

    @Override
    public byte[] encode() {
        return write(Bytes.message(Protocol.EDIT, 1 + BYTES)).array();
    }
}
