package isoterra.client.stream;

import static org.junit.jupiter.api.Assertions.assertEquals;

import isoterra.client.mesh.Quad;
import isoterra.client.mesh.SectionMesh;
import isoterra.client.mesh.UnitFaces;
import isoterra.client.mesh.UnitFaces.Place;
import isoterra.client.mesh.UnitFaces.Surface;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** What the graphics card would hold. */
final class ArrayStore implements QuadStore {
    final RangeAllocator ranges = new RangeAllocator();
    int uploads;

    private final Map<Integer, Integer> counts = new HashMap<>();
    private long[] stored = new long[0];

    @Override
    public int add(long[] quads, int count) {
        int first = ranges.take(count);
        if (ranges.end() * Quad.LONGS > stored.length) stored = Arrays.copyOf(stored, 2 * ranges.end() * Quad.LONGS);
        System.arraycopy(quads, 0, stored, first * Quad.LONGS, count * Quad.LONGS);
        counts.put(first, count);
        uploads++;
        return first;
    }

    @Override
    public void remove(int first, int count) {
        assertEquals(count, counts.remove(first));
        ranges.release(first, count);
    }

    /** The faces that would be drawn for a chunk. */
    Map<Place, Surface> faces(StreamedWorld world, int chunkX, int chunkZ) {
        Map<Place, Surface> faces = new HashMap<>();
        for (ShownSection section : world.grid.get(chunkX, chunkZ).sections) {
            for (int group = 0; section != null && group < SectionMesh.GROUPS; group++) {
                UnitFaces.add(stored, section.start(group), section.start(group + 1), group, faces);
            }
        }
        return faces;
    }
}
