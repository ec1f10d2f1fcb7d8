package isoterra.server.craft.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import isoterra.server.craft.wire.Bytes;
import isoterra.server.craft.wire.Cell;
import isoterra.server.craft.wire.Edit;
import isoterra.server.craft.wire.Furnace;
import isoterra.server.craft.wire.Protocol;
import isoterra.server.craft.wire.SavedPlayer;
import isoterra.server.craft.wire.Slot;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.OptionalDouble;

/**
 * One record of the journal: a letter, then a whole new value. Since no record depends on what was there before,
 * replaying a journal over files that already hold part of it does no harm.
 */
public sealed interface Change {
    void applyTo(CraftWorld world);

    byte[] encode();

    /** Throws {@link BufferUnderflowException} or {@link IllegalArgumentException} if there is no record here. */
    static Change read(ByteBuffer in) {
        return switch (Bytes.u8(in)) {
            case 'E' -> new OfCell(Edit.read(in));
            case 'P' -> {
                byte[] uid = new byte[Bytes.u8(in)];
                in.get(uid);
                yield new OfPlayer(new String(uid, UTF_8), SavedPlayer.read(in));
            }
            case 'C' -> new OfChest(Cell.read(in), Bytes.list(in, Protocol.CHEST_SLOTS, Slot::read));
            case 'F' -> new OfFurnace(Cell.read(in), Furnace.read(in));
            case 'T' -> new OfClock(in.getDouble());
            default -> throw new IllegalArgumentException("unknown record");
        };
    }

    record OfCell(Edit edit) implements Change {
        @Override
        public void applyTo(CraftWorld world) {
            world.edits.put(edit);
        }

        @Override
        public byte[] encode() {
            return edit.write(begin('E', Edit.BYTES)).array();
        }
    }

    record OfPlayer(String uid, SavedPlayer player) implements Change {
        public OfPlayer {
            if (!player.isFinite()) throw new IllegalArgumentException("a position that is not finite");
        }

        @Override
        public void applyTo(CraftWorld world) {
            world.players.put(uid, player);
        }

        @Override
        public byte[] encode() {
            byte[] name = uid.getBytes(UTF_8);
            return player.write(begin('P', 1 + name.length + SavedPlayer.BYTES)
                            .put((byte) name.length)
                            .put(name))
                    .array();
        }
    }

    /** A chest with nothing in it is forgotten. */
    record OfChest(Cell cell, List<Slot> slots) implements Change {
        @Override
        public void applyTo(CraftWorld world) {
            if (slots.stream().allMatch(Slot::isEmpty)) world.chests.remove(cell);
            else world.chests.put(cell, slots);
        }

        @Override
        public byte[] encode() {
            return Slot.writeAll(slots, cell.write(begin('C', Cell.BYTES + slots.size() * Slot.BYTES)))
                    .array();
        }
    }

    /** {@link Furnace#EMPTY} is forgotten. */
    record OfFurnace(Cell cell, Furnace furnace) implements Change {
        @Override
        public void applyTo(CraftWorld world) {
            if (furnace.equals(Furnace.EMPTY)) world.furnaces.remove(cell);
            else world.furnaces.put(cell, furnace);
        }

        @Override
        public byte[] encode() {
            return furnace.write(cell.write(begin('F', Cell.BYTES + Furnace.BYTES)))
                    .array();
        }
    }

    record OfClock(double time) implements Change {
        @Override
        public void applyTo(CraftWorld world) {
            world.time = OptionalDouble.of(CraftWorld.timeOfDay(time));
        }

        @Override
        public byte[] encode() {
            return begin('T', Double.BYTES).putDouble(time).array();
        }
    }

    private static ByteBuffer begin(char letter, int bodyBytes) {
        return Bytes.allocate(1 + bodyBytes).put((byte) letter);
    }
}
