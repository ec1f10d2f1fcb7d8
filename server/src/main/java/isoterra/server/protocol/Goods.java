package isoterra.server.protocol;

import isoterra.server.bytes.ByteReader;
import isoterra.server.bytes.ByteWriter;
import isoterra.server.bytes.Malformed;
import isoterra.server.changes.CellPos;
import isoterra.sim.block.Blocks;
import isoterra.sim.item.Items;
import isoterra.sim.item.Stack;
import isoterra.sim.panel.Click;
import isoterra.sim.panel.Container;
import isoterra.sim.panel.Inventory;
import isoterra.sim.player.Survivor;
import isoterra.sim.player.Vitals;
import org.jspecify.annotations.Nullable;

/** Slots and clicks on the wire. Items go by number, which {@link Protocol#BLOCKS_HASH} makes safe. */
final class Goods {
    private Goods() {}

    static void requireItem(int item) {
        if (!Items.exists(item)) throw new Malformed("there is no item " + item);
    }

    static Stack readStack(ByteReader in) {
        return Stack.unpack(in.unsigned());
    }

    static void writeStack(Stack stack, ByteWriter out) {
        out.unsigned(stack.pack());
    }

    static Survivor readSurvivor(ByteReader in) {
        return new Survivor(
                new Inventory(in.list(Goods::readStack), in.u8()), new Vitals(in.u8(), in.u8(), in.u8()), in.bool());
    }

    static void writeSurvivor(Survivor survivor, ByteWriter out) {
        Vitals vitals = survivor.vitals();
        out.list(survivor.inventory().slots(), Goods::writeStack)
                .u8(survivor.inventory().selected());
        out.u8(vitals.health()).u8(vitals.hunger()).u8(vitals.air()).bool(survivor.creative());
    }

    static @Nullable Container readContainer(ByteReader in) {
        int block = in.unsigned();
        if (block == Blocks.AIR) return null;
        CellPos at = CellPos.read(in);
        return new Container(
                block, at.x(), at.y(), at.z(), in.list(Goods::readStack), in.unsigned(), in.unsigned(), in.unsigned());
    }

    static void writeContainer(@Nullable Container open, ByteWriter out) {
        out.unsigned(open == null ? Blocks.AIR : open.block());
        if (open == null) return;
        out.signed(open.x()).signed(open.y()).signed(open.z()).list(open.slots(), Goods::writeStack);
        out.unsigned(open.cookTicks()).unsigned(open.burnTicks()).unsigned(open.burnTotalTicks());
    }

    static Click readClick(ByteReader in) {
        return new Click(in.choice(Click.Kind.values()), in.list(ByteReader::u8), in.unsigned());
    }

    static void writeClick(Click click, ByteWriter out) {
        out.choice(click.kind()).list(click.slots(), (slot, to) -> to.u8(slot)).unsigned(click.value());
    }
}
