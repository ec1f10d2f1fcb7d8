package isoterra.host.broadcast;

import isoterra.protocol.entity.EntityRows;
import isoterra.sim.engine.Simulation;
import isoterra.sim.event.DroppedItem;
import isoterra.sim.mob.ArrowView;
import isoterra.sim.world.ChunkMap;
import isoterra.sim.world.ChunkPos;
import isoterra.sim.world.NearbyIndex;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The entities that are shown to the players in one chunk in one tick: the nearest of each kind, if there are many. */
final class EntityTracker {
    /** Of each kind. */
    private static final int MAX_SHOWN = 512;

    private static final int MOB_RADIUS = 4;
    private static final int DROP_RADIUS = 3;

    // These are rows of the tick's entities.
    final IntArrayList mobsAndArrows = new IntArrayList();
    final IntArrayList drops = new IntArrayList();

    private final List<Pile> piles = new ArrayList<>();
    private final int chunkX;
    private final int chunkZ;

    /** The dropped items of one chunk. */
    private record Pile(int chunksAway, int firstRow, int endRow) {}

    private EntityTracker(ChunkPos centre) {
        chunkX = centre.x();
        chunkZ = centre.z();
    }

    /** Fills the rows, and makes a tracker for each of some chunks, with one pass over the entities for all of them. */
    static ChunkMap<EntityTracker> around(List<ChunkPos> centres, Simulation simulation, EntityRows rows) {
        ChunkMap<EntityTracker> byChunk = new ChunkMap<>(centres.size());
        List<EntityTracker> trackers = new ArrayList<>(centres.size());
        NearbyIndex<EntityTracker> index = new NearbyIndex<>(16 * MOB_RADIUS + 8, centres.size());
        for (ChunkPos centre : centres) {
            if (byChunk.get(centre.x(), centre.z()) != null) continue;
            EntityTracker tracker = new EntityTracker(centre);
            byChunk.put(centre.x(), centre.z(), tracker);
            trackers.add(tracker);
            index.add(16.0 * centre.x() + 8, 16.0 * centre.z() + 8, tracker);
        }
        rows.clear();
        simulation.mobs().forEachView(mob -> offer(rows.add(mob), rows, index));
        int firstArrow = rows.count();
        for (ArrowView arrow : simulation.mobs().arrows()) offer(rows.add(arrow), rows, index);
        for (ChunkPos chunk : simulation.chunksWithDroppedItems()) offerDrops(chunk, simulation, rows, index);
        for (EntityTracker tracker : trackers) tracker.keepNearest(rows, firstArrow);
        return byChunk;
    }

    private static void offer(int row, EntityRows rows, NearbyIndex<EntityTracker> index) {
        List<EntityTracker> near = index.around(16.0 * rows.chunkX(row), 16.0 * rows.chunkZ(row));
        for (int i = 0; i < near.size(); i++) {
            if (near.get(i).chunksTo(row, rows) <= MOB_RADIUS)
                near.get(i).mobsAndArrows.add(row);
        }
    }

    private static void offerDrops(
            ChunkPos chunk, Simulation simulation, EntityRows rows, NearbyIndex<EntityTracker> index) {
        int first = -1;
        for (EntityTracker tracker : index.around(16.0 * chunk.x(), 16.0 * chunk.z())) {
            if (tracker.chunksTo(chunk.x(), chunk.z()) > DROP_RADIUS) continue;
            if (first < 0) {
                first = rows.count();
                List<DroppedItem> lying = simulation.droppedItems(chunk.x(), chunk.z());
                for (int i = 0; i < Math.min(MAX_SHOWN, lying.size()); i++) rows.add(lying.get(i));
            }
            tracker.piles.add(new Pile(tracker.chunksTo(chunk.x(), chunk.z()), first, rows.count()));
        }
    }

    private void keepNearest(EntityRows rows, int firstArrow) {
        piles.sort(Comparator.comparingInt(Pile::chunksAway));
        for (Pile pile : piles) {
            for (int row = pile.firstRow; row < pile.endRow && drops.size() < MAX_SHOWN; row++) drops.add(row);
        }
        if (mobsAndArrows.size() <= MAX_SHOWN) return;
        int mobs = mobsAndArrows.size();
        while (mobs > 0 && mobsAndArrows.getInt(mobs - 1) >= firstArrow) mobs--;
        IntArrayList arrows = new IntArrayList(mobsAndArrows.subList(mobs, mobsAndArrows.size()));
        mobsAndArrows.size(mobs);
        keepNearest(mobsAndArrows, rows);
        keepNearest(arrows, rows);
        mobsAndArrows.addAll(arrows);
    }

    private void keepNearest(IntArrayList shown, EntityRows rows) {
        if (shown.size() <= MAX_SHOWN) return;
        // Finds the farthest ring of chunks that is shown, and how many of its entities fit.
        int[] inRing = new int[MOB_RADIUS + 1];
        for (int i = 0; i < shown.size(); i++) inRing[chunksTo(shown.getInt(i), rows)]++;
        int lastRing = 0;
        int room = MAX_SHOWN;
        while (inRing[lastRing] < room) room -= inRing[lastRing++];
        int kept = 0;
        for (int i = 0; i < shown.size(); i++) {
            int ring = chunksTo(shown.getInt(i), rows);
            if (ring < lastRing || (ring == lastRing && room-- > 0)) shown.set(kept++, shown.getInt(i));
        }
        shown.size(kept);
    }

    private int chunksTo(int row, EntityRows rows) {
        return chunksTo(rows.chunkX(row), rows.chunkZ(row));
    }

    private int chunksTo(int otherX, int otherZ) {
        return Math.max(Math.abs(otherX - chunkX), Math.abs(otherZ - chunkZ));
    }
}
