package isoterra.gen.terrain;

/** Makes the chunks of one {@link Terrain}. One thread at a time may use it. */
public interface ChunkGenerator {
    /** The fluid value of a water source; 0 is no fluid. */
    byte WATER_SOURCE = 9;

    /** Overwrites both arrays, each of {@link Terrain#cellCount()} bytes, with a chunk. */
    void fill(int chunkX, int chunkZ, byte[] blocks, byte[] fluid);
}
