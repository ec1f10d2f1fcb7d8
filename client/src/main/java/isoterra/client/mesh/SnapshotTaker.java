package isoterra.client.mesh;

import isoterra.sim.block.Blocks;
import isoterra.sim.block.Cell;
import isoterra.sim.light.Light;
import java.util.Arrays;
import java.util.List;

/** Copies a section and its border out of nine chunks. One thread at a time may use it. */
public final class SnapshotTaker {
    private final int[] cells = new int[Snapshot.CELLS];
    private final byte[] light = new byte[Snapshot.CELLS];

    /** {@code around} holds the chunks in rows from north-west to south-east, with the section's own in the middle. */
    public void take(List<LitChunk> around, int sectionY, Snapshot snapshot) {
        LitChunk middle = around.get(4);
        for (int y = -1; y <= 16; y++) {
            int blockY = sectionY * 16 + y;
            if (blockY < 0 || blockY >= middle.blocks().height()) {
                int from = Snapshot.index(-1, y, -1);
                Arrays.fill(cells, from, from + Snapshot.LAYER, blockY < 0 ? Cell.of(Blocks.STONE) : Cell.AIR);
                Arrays.fill(light, from, from + Snapshot.LAYER, (byte) (blockY < 0 ? Light.DARK : Light.OPEN_SKY));
                continue;
            }
            for (int z = -1; z <= 16; z++) {
                int row = 3 * (z >> 4) + 4;
                int first = (blockY & 15) << 8 | (z & 15) << 4;
                copy(around.get(row - 1), blockY >> 4, first + 15, 1, Snapshot.index(-1, y, z));
                copy(around.get(row), blockY >> 4, first, 16, Snapshot.index(0, y, z));
                copy(around.get(row + 1), blockY >> 4, first, 1, Snapshot.index(16, y, z));
            }
        }
        snapshot.fill(middle.blocks().chunkX(), sectionY, middle.blocks().chunkZ(), cells, light);
    }

    private void copy(LitChunk chunk, int sectionY, int from, int count, int to) {
        chunk.blocks().section(sectionY).copyCells(from, count, cells, to);
        chunk.light().copyLight(sectionY, from, count, light, to);
    }
}
