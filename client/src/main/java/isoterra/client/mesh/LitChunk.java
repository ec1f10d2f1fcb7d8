package isoterra.client.mesh;

import isoterra.sim.light.ChunkLight;
import isoterra.sim.world.Chunk;

/** A chunk's blocks and light at one moment. Both are copies that nobody writes to, so any thread may read them. */
public record LitChunk(Chunk blocks, ChunkLight light) {}
