package isoterra.server.changes;

import isoterra.server.bytes.ByteReader;
import isoterra.server.bytes.ByteWriter;
import isoterra.server.bytes.Malformed;
import isoterra.sim.world.BlockView;
import isoterra.sim.world.Chunk;
import isoterra.sim.world.Pos;

/** A cell's position: inside the world's limit, and no more than a little below or above the tallest world. */
public record CellPos(int x, int y, int z) {
    private static final int MARGIN = 64;

    public CellPos {
        if (!exists(x, y, z)) throw new Malformed("cell " + x + ", " + y + ", " + z + " is outside the world");
    }

    /** Whether the constructor takes these coordinates. */
    public static boolean exists(int x, int y, int z) {
        return Pos.isValidChunk(x >> 4, z >> 4) && y >= -MARGIN && y < Chunk.MAX_HEIGHT + MARGIN;
    }

    public static CellPos read(ByteReader in) {
        return new CellPos(in.signed(), in.signed(), in.signed());
    }

    public void write(ByteWriter out) {
        out.signed(x).signed(y).signed(z);
    }

    public ChunkPos chunk() {
        return new ChunkPos(x >> 4, z >> 4);
    }

    public long packed() {
        return Pos.of(x, y, z);
    }

    public int cellIn(BlockView view) {
        return view.cell(x, y, z);
    }
}
