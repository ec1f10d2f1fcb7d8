package isoterra.client.stream;

import isoterra.protocol.world.ChunkChanges;
import isoterra.sim.light.ChunkLight;
import isoterra.sim.world.Chunk;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One chunk on its way from wanted to shown. The main thread owns it. */
final class Column {
    final ColumnKey key;
    final int chunkX;
    final int chunkZ;
    final @Nullable ShownSection[] sections;
    /** Changes that came after the stored ones and before the terrain. */
    final List<Consumer<Chunk>> earlyChanges = new ArrayList<>(0);

    boolean wanted;

    @Nullable
    Chunk generated;
    /** The chunk as it is now, once both terrain and stored changes are here. */
    @Nullable
    Chunk blocks;

    @Nullable
    ChunkChanges stored;

    /** The light of each section, once the chunk is lit. */
    byte @Nullable [][] light;
    /** The light of the generated chunk alone, until the lane is given it. */
    @Nullable
    ChunkLight generatedLight;

    /** A bit for each section whose mesh is out of date. */
    long dirty;

    int meshJobs;
    boolean shown;
    boolean queued;
    boolean dropped;

    Column(ColumnKey key, int sectionCount) {
        this.key = key;
        chunkX = key.chunkX();
        chunkZ = key.chunkZ();
        sections = new ShownSection[sectionCount];
    }
}
