package isoterra.server.host;

import isoterra.server.changes.ChunkPos;
import isoterra.server.changes.TerrainCache;
import isoterra.server.store.ChunkRecord;
import isoterra.sim.engine.Input;
import isoterra.sim.engine.StoredChunk;
import isoterra.sim.world.Chunk;
import isoterra.sim.world.Pos;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the chunks around the players in the simulation, loading the nearest first, and keeps the store's idea of the
 * work pending in them close enough to the truth that a crash loses no item, pig, falling block, fuse or flow.
 */
final class ActiveChunks {
    private static final int MAX_LOADING = 96;
    private static final int LINGER_TICKS = 100;
    /** A changed cell can wake fluid this far off. */
    private static final int WAKE_REACH = 6;
    /**
     * Timers, the places of pigs and items within a chunk, and work that has been done since can be out of date with no
     * harm. A chunk's are stored anew once in this many of the ticks on which the players are saved anyway.
     */
    private static final int TIDY_TURNS = 6;

    private final Driver driver;
    private final TerrainCache terrain;
    private final ChangeBook book;
    private final int radius;
    private final Map<ChunkPos, Slot> slots = new HashMap<>();
    private final List<ArrayDeque<Slot>> wantedByDistance = new ArrayList<>();
    private final List<Loading> loading = new ArrayList<>();
    private final Map<ChunkPos, Long> idleSince = new LinkedHashMap<>();
    private final Set<ChunkPos> stirred = new LinkedHashSet<>();
    private final Map<ChunkPos, ChunkRecord> storedWork = new LinkedHashMap<>();
    private final Set<ChunkPos> editedAsleep = new HashSet<>();

    private static final class Slot {
        final ChunkPos chunk;
        int holders;
        int queuedDistance = Integer.MAX_VALUE;
        boolean requested;

        Slot(ChunkPos chunk) {
            this.chunk = chunk;
        }
    }

    private record Loading(Slot slot, ChangeBook.Page page, CompletableFuture<Chunk> generated) {}

    ActiveChunks(Driver driver, TerrainCache terrain, ChangeBook book, int radius) {
        this.driver = driver;
        this.terrain = terrain;
        this.book = book;
        this.radius = radius;
        for (int distance = 0; distance <= radius; distance++) wantedByDistance.add(new ArrayDeque<>());
    }

    /** Moves one player's hold from the chunks around one place to those around another. */
    void move(@Nullable ChunkPos from, @Nullable ChunkPos to, int wantedRadius, long tick) {
        int reach = Math.min(radius, wantedRadius);
        if (to != null) {
            for (ChunkPos chunk : to.around(reach)) {
                Slot slot = slots.computeIfAbsent(chunk, Slot::new);
                if (slot.holders++ == 0) idleSince.remove(chunk);
                int distance = chunk.distance(to);
                if (!slot.requested && distance < slot.queuedDistance) {
                    slot.queuedDistance = distance;
                    wantedByDistance.get(distance).add(slot);
                }
            }
        }
        if (from == null) return;
        for (ChunkPos chunk : from.around(reach)) {
            Slot slot = slots.get(chunk);
            if (slot != null && --slot.holders == 0) idleSince.put(chunk, tick);
        }
    }

    /** Must come before the tick's first change, since a page holds only the changes of ticks that have ended. */
    void activateLoaded() {
        for (ArrayDeque<Slot> wanted : wantedByDistance) {
            while (loading.size() < MAX_LOADING && !wanted.isEmpty()) {
                Slot slot = wanted.remove();
                slot.queuedDistance = Integer.MAX_VALUE;
                if (slot.requested || slot.holders == 0) continue;
                slot.requested = true;
                loading.add(new Loading(slot, book.open(slot.chunk), terrain.request(slot.chunk)));
            }
        }
        loading.removeIf(load -> {
            if (!load.page.isReady() || !load.generated.isDone()) return false;
            if (slots.get(load.slot.chunk) == load.slot)
                activate(load.slot.chunk, load.page.record(), load.generated.join());
            load.page.close();
            return true;
        });
    }

    /** A cell has changed in the simulation, or an explosion has happened there. */
    void stir(int x, int z) {
        for (int chunkX = (x - WAKE_REACH) >> 4; chunkX <= (x + WAKE_REACH) >> 4; chunkX++) {
            for (int chunkZ = (z - WAKE_REACH) >> 4; chunkZ <= (z + WAKE_REACH) >> 4; chunkZ++) {
                if (Pos.isValidChunk(chunkX, chunkZ)) stirred.add(new ChunkPos(chunkX, chunkZ));
            }
        }
    }

    /** The items or pigs in a chunk have changed, and must be in this tick's record. */
    void touch(int chunkX, int chunkZ) {
        if (Pos.isValidChunk(chunkX, chunkZ)) stirred.add(new ChunkPos(chunkX, chunkZ));
    }

    /** A chunk has been changed while it was not simulated. */
    void wakeOnActivation(ChunkPos chunk) {
        editedAsleep.add(chunk);
    }

    /** Notes the pending work that has changed, and lets go of the chunks that nobody has needed for a while. */
    void endTick(long tick, boolean last) {
        if (last || tick % Host.SAVE_PLAYERS_TICKS == 0) {
            long turn = tick / Host.SAVE_PLAYERS_TICKS;
            for (ChunkPos chunk : storedWork.keySet()) {
                if (last || (turn + chunk.x() + chunk.z()) % TIDY_TURNS == 0) stirred.add(chunk);
            }
        }
        stirred.forEach(this::notePending);
        stirred.clear();
        var oldestFirst = idleSince.entrySet().iterator();
        while (oldestFirst.hasNext()) {
            Map.Entry<ChunkPos, Long> idle = oldestFirst.next();
            if (tick - idle.getValue() < LINGER_TICKS) break;
            ChunkPos chunk = idle.getKey();
            oldestFirst.remove();
            notePending(chunk);
            storedWork.remove(chunk);
            slots.remove(chunk);
            driver.apply(new Input.Deactivate(chunk.x(), chunk.z()));
        }
    }

    private void activate(ChunkPos chunk, ChunkRecord record, Chunk generated) {
        driver.activate(record.restore(generated.copy()), generated);
        if (record.hasPending()) storedWork.put(chunk, record);
        if (!editedAsleep.remove(chunk)) return;
        record.changes()
                .forEach((localX, y, localZ, cell) -> driver.apply(new Input.SetCell(
                        chunk.x() * 16 + localX, y, chunk.z() * 16 + localZ, cell, Input.Origin.REPLAYED)));
    }

    private void notePending(ChunkPos chunk) {
        StoredChunk exported = driver.simulation().export(chunk.x(), chunk.z());
        if (exported == null) return;
        ChunkRecord work = ChunkRecord.pendingIn(chunk, exported);
        if (work.hasSamePending(storedWork.getOrDefault(chunk, ChunkRecord.NONE))) return;
        book.notePending(chunk, work);
        if (work.hasPending()) storedWork.put(chunk, work);
        else storedWork.remove(chunk);
    }
}
