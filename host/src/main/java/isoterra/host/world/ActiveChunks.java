package isoterra.host.world;

import isoterra.host.store.ChunkRecord;
import isoterra.protocol.job.JobPriority;
import isoterra.protocol.world.ChunkRequest;
import isoterra.protocol.world.TerrainCache;
import isoterra.sim.engine.Input;
import isoterra.sim.engine.StoredChunk;
import isoterra.sim.light.Lighting;
import isoterra.sim.world.ChunkPos;
import isoterra.sim.world.PackedPos;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the chunks around the players in the simulation, loading the nearest first, and saves the work that is pending in them
 * often enough that a crash loses no item, creature, falling block, fuse or flow.
 */
public final class ActiveChunks {
    private static final int MAX_LOADING = 96;
    private static final int MAX_UNLOADS_PER_TICK = 192;
    private static final int REFRESHES_PER_TICK = 64;
    private static final int LINGER_TICKS = 100;
    /** A changed cell can wake fluid this far off. */
    private static final int WAKE_REACH = 6;
    /**
     * Timers, the places of creatures and items within a chunk, and work that has been done since can be out of date with no
     * harm. A chunk's are stored anew once in this many of the ticks on which the players are saved anyway.
     */
    private static final int REFRESH_TURNS = 6;

    private final SimulationDriver driver;
    private final TerrainCache terrain;
    private final ChangeTracker changeTracker;
    private final int radius;
    private final Map<ChunkPos, Slot> slots = new HashMap<>();
    private final List<ArrayDeque<Slot>> wantedByDistance = new ArrayList<>();
    private final List<Loading> loading = new ArrayList<>();
    private final Map<ChunkPos, Long> idleSince = new LinkedHashMap<>();
    private final Set<ChunkPos> dirty = new LinkedHashSet<>();
    private final ArrayDeque<ChunkPos> dueForRefresh = new ArrayDeque<>();
    private final Map<ChunkPos, ChunkRecord> storedWork = new LinkedHashMap<>();
    private final Set<ChunkPos> editedWhileInactive = new HashSet<>();

    private static final class Slot {
        final ChunkPos chunk;
        int holders;
        int queuedDistance = Integer.MAX_VALUE;
        boolean requested;

        Slot(ChunkPos chunk) {
            this.chunk = chunk;
        }
    }

    private record Loading(Slot slot, ChangeTracker.OpenChunk stored, ChunkRequest generated) {}

    ActiveChunks(SimulationDriver driver, TerrainCache terrain, ChangeTracker changeTracker, int radius) {
        this.driver = driver;
        this.terrain = terrain;
        this.changeTracker = changeTracker;
        this.radius = radius;
        for (int distance = 0; distance <= radius; distance++) wantedByDistance.add(new ArrayDeque<>());
    }

    /** Moves one player's hold from the chunks around one place to those around another. */
    public void move(@Nullable ChunkPos from, @Nullable ChunkPos to, int wantedRadius, long tick) {
        int reach = Math.min(radius, wantedRadius);
        if (to != null) {
            forEachNear(to, reach, from, chunk -> {
                if (slots.computeIfAbsent(chunk, Slot::new).holders++ == 0) idleSince.remove(chunk);
            });
            // Those that were held already need a new place in the queue only if there is one.
            boolean waiting = wantedByDistance.stream().anyMatch(wanted -> !wanted.isEmpty());
            forEachNear(to, reach, waiting ? null : from, chunk -> want(chunk, chunk.distance(to)));
        }
        if (from == null) return;
        forEachNear(from, reach, to, chunk -> {
            Slot slot = slots.get(chunk);
            if (slot != null && --slot.holders == 0) idleSince.put(chunk, tick);
        });
    }

    /** The count of the chunks that somebody holds, whether or not they have loaded. */
    int heldCount() {
        return slots.size() - idleSince.size();
    }

    /** Visits the chunks within reach of a centre, less those within reach of another. */
    private static void forEachNear(ChunkPos centre, int reach, @Nullable ChunkPos other, Consumer<ChunkPos> visit) {
        for (int x = centre.x() - reach; x <= centre.x() + reach; x++) {
            for (int z = centre.z() - reach; z <= centre.z() + reach; z++) {
                boolean shared = other != null && Math.abs(x - other.x()) <= reach && Math.abs(z - other.z()) <= reach;
                if (!shared && PackedPos.isValidChunk(x, z)) visit.accept(new ChunkPos(x, z));
            }
        }
    }

    private void want(ChunkPos chunk, int distance) {
        Slot slot = slots.get(chunk);
        if (slot == null || slot.requested || distance >= slot.queuedDistance) return;
        slot.queuedDistance = distance;
        wantedByDistance.get(distance).add(slot);
    }

    /**
     * Starts loading the nearest chunks that are wanted. It comes last in a tick, once the tick's record is with the store,
     * so that the workers run between ticks and do not compete with one for a core.
     */
    public void loadWanted() {
        for (ArrayDeque<Slot> wanted : wantedByDistance) {
            while (loading.size() < MAX_LOADING && !wanted.isEmpty()) {
                Slot slot = wanted.remove();
                slot.queuedDistance = Integer.MAX_VALUE;
                if (slot.requested || slot.holders == 0) continue;
                slot.requested = true;
                loading.add(new Loading(slot, changeTracker.open(slot.chunk), generate(slot.chunk)));
            }
        }
    }

    /** Must come before the tick's first change, since an open chunk holds only the changes of ticks that have ended. */
    void activateLoaded() {
        loading.removeIf(load -> {
            if (!load.stored.isReady() || !load.generated.isDone()) return false;
            if (slots.get(load.slot.chunk) == load.slot)
                activate(load.slot.chunk, load.stored.record(), load.generated);
            load.stored.close();
            return true;
        });
    }

    /** A cell has changed in the simulation, or an explosion has happened there. */
    void markDirtyAround(int x, int z) {
        for (int chunkX = (x - WAKE_REACH) >> 4; chunkX <= (x + WAKE_REACH) >> 4; chunkX++) {
            for (int chunkZ = (z - WAKE_REACH) >> 4; chunkZ <= (z + WAKE_REACH) >> 4; chunkZ++) {
                if (PackedPos.isValidChunk(chunkX, chunkZ)) dirty.add(new ChunkPos(chunkX, chunkZ));
            }
        }
    }

    /** The items or creatures in a chunk have changed, and must be in this tick's record. */
    void markDirty(int chunkX, int chunkZ) {
        if (PackedPos.isValidChunk(chunkX, chunkZ)) dirty.add(new ChunkPos(chunkX, chunkZ));
    }

    /** A chunk has been changed while it was not simulated. */
    void wakeOnActivation(ChunkPos chunk) {
        editedWhileInactive.add(chunk);
    }

    /** Notes the pending work that has changed, and lets go of the chunks that nobody has needed for a while. */
    public void endTick(long tick, boolean last) {
        if (last) {
            dirty.addAll(storedWork.keySet());
        } else if (tick % WorldClock.SAVE_PLAYERS_TICKS == 0) {
            long turn = tick / WorldClock.SAVE_PLAYERS_TICKS;
            for (ChunkPos chunk : storedWork.keySet()) {
                if ((turn + chunk.x() + chunk.z()) % REFRESH_TURNS == 0) dueForRefresh.add(chunk);
            }
        }
        // A large world has too many for one tick, and is done with them before the next turn.
        int refreshes = Math.max(REFRESHES_PER_TICK, storedWork.size() / WorldClock.SAVE_PLAYERS_TICKS + 1);
        for (; refreshes > 0 && !dueForRefresh.isEmpty(); refreshes--) dirty.add(dueForRefresh.remove());
        dirty.forEach(this::notePending);
        dirty.clear();
        var oldestFirst = idleSince.entrySet().iterator();
        for (int left = MAX_UNLOADS_PER_TICK; left > 0 && oldestFirst.hasNext(); ) {
            Map.Entry<ChunkPos, Long> idle = oldestFirst.next();
            if (tick - idle.getValue() < LINGER_TICKS) break;
            ChunkPos chunk = idle.getKey();
            oldestFirst.remove();
            notePending(chunk);
            storedWork.remove(chunk);
            slots.remove(chunk);
            if (driver.apply(new Input.Deactivate(chunk.x(), chunk.z()))) left--;
        }
    }

    private ChunkRequest generate(ChunkPos position) {
        // The worker lights a chunk too, to keep that off the tick.
        return terrain.load(position, driver.simulation().settings().light(), JobPriority.SIMULATION);
    }

    private void activate(ChunkPos chunk, ChunkRecord record, ChunkRequest generated) {
        if (driver.simulation().settings().light() != Lighting.NONE)
            driver.simulation().offerLight(generated.light());
        driver.activate(record.restore(generated.chunk()), generated.chunk());
        if (record.hasPending()) storedWork.put(chunk, record);
        if (!editedWhileInactive.remove(chunk)) return;
        record.changes()
                .forEach((localX, y, localZ, cell) -> driver.apply(new Input.SetCell(
                        chunk.x() * 16 + localX, y, chunk.z() * 16 + localZ, cell, Input.Origin.REPLAYED)));
    }

    private void notePending(ChunkPos chunk) {
        StoredChunk exported = driver.simulation().export(chunk.x(), chunk.z());
        if (exported == null) return;
        ChunkRecord work = ChunkRecord.pendingIn(chunk, exported);
        if (work.hasSamePending(storedWork.getOrDefault(chunk, ChunkRecord.NONE))) return;
        changeTracker.notePending(chunk, work);
        if (work.hasPending()) storedWork.put(chunk, work);
        else storedWork.remove(chunk);
    }
}
