package isoterra.sim.drop;

import isoterra.sim.block.Fluids;
import isoterra.sim.body.Body;
import isoterra.sim.body.Controls;
import isoterra.sim.body.Fixed;
import isoterra.sim.body.Movement;
import isoterra.sim.body.Size;
import isoterra.sim.codec.BadData;
import isoterra.sim.codec.ByteReader;
import isoterra.sim.codec.ByteWriter;
import isoterra.sim.event.DroppedItem;
import isoterra.sim.event.GameEvent;
import isoterra.sim.item.Stack;
import isoterra.sim.rules.Rule;
import isoterra.sim.system.SimContext;
import isoterra.sim.system.SimSystem;
import isoterra.sim.util.RandomStream;
import isoterra.sim.world.ChunkMap;
import isoterra.sim.world.ChunkPos;
import isoterra.sim.world.PackedPos;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.ToIntFunction;

/** Dropped items, by chunk. A chunk whose items are all at rest costs nothing until a cell near it changes. */
public final class DropSystem implements SimSystem {
    /**
     * Beyond this many stacks in a chunk, a new one joins one of its kind, or else the oldest expires. It is more than an
     * explosion can spill, even if all its 257 cells are full chests.
     */
    public static final int MAX_PER_CHUNK = 8192;
    /** Ten minutes in a loaded chunk. */
    public static final int LIFE_TICKS = 12_000;

    public static final int WAIT_TICKS = 10;

    private static final String NAME = "drops";
    private static final Size SIZE = new Size(0.125, 0.25);
    private static final int EXPIRY_PERIOD_TICKS = 20;
    /** In blocks a tick. Items merge only as they stop, since that means a search of their chunk. */
    private static final double LEAST_SLIDE = 0.005;
    // Craft's reach for picking up: the square of the distance across, then below and above the feet.
    private static final double PICK_ACROSS2 = 1.6;
    private static final double PICK_BELOW = 1.5;
    private static final double PICK_ABOVE = 2.2;

    private final SimContext context;
    private final LongSupplier now;
    private final RandomStream random;
    private final ChunkMap<ChunkDrops> byChunk = new ChunkMap<>();
    private long lastId;

    public DropSystem(SimContext context, LongSupplier now, long worldSeed) {
        this.context = context;
        this.now = now;
        random = new RandomStream(worldSeed, NAME);
    }

    /** Adds a stack, and returns false if its chunk is not loaded. */
    public boolean add(Stack stack, Body body, int waitTicks) {
        if (!context.world().isLoaded(Fixed.floor(body.x()), Fixed.floor(body.z()))) return false;
        long tick = now.getAsLong();
        if (!stack.isEmpty()) enter(new Drop(++lastId, stack, body, tick, tick + waitTicks));
        return true;
    }

    /** As {@link #add}, with a small hop in a random direction. */
    public boolean scatter(Stack stack, double x, double y, double z) {
        if (stack.isEmpty()) return true;
        double vx = random.between(-70, 70) / 1000.0;
        double vz = random.between(-70, 70) / 1000.0;
        return add(stack, Body.at(x, Math.max(0, y), z).withVelocity(vx, 0.25, vz), WAIT_TICKS);
    }

    /** Offers each stack within a player's reach to {@code taker}, which returns how many of it it took. */
    public void offer(Body feet, ToIntFunction<DroppedItem> taker) {
        if (byChunk.size() == 0) return;
        long tick = now.getAsLong();
        for (ChunkDrops litter : around(Fixed.floor(feet.x()), Fixed.floor(feet.z()), 2)) {
            boolean any = false;
            for (Drop drop : litter.drops) {
                double dx = drop.body.x() - feet.x();
                double dy = drop.body.y() - feet.y();
                double dz = drop.body.z() - feet.z();
                if (dx * dx + dz * dz >= PICK_ACROSS2 || dy < -PICK_BELOW || dy > PICK_ABOVE) continue;
                int taken = tick < drop.readyTick ? 0 : taker.applyAsInt(drop.view());
                if (taken == 0) continue;
                drop.stack = drop.stack.less(taken);
                touch(drop.chunkKey());
                any = true;
            }
            if (any) litter.sweep();
        }
    }

    /** Takes items out of the stack with an id, and returns false if no such stack holds that many. */
    public boolean remove(long id, int count) {
        for (ChunkDrops litter : byChunk.values()) {
            for (Drop drop : litter.drops) {
                if (drop.id != id || count < 1 || count > drop.stack.count()) continue;
                drop.stack = drop.stack.less(count);
                touch(drop.chunkKey());
                litter.sweep();
                return true;
            }
        }
        return false;
    }

    /** Starts the life of the items in and beside the chunk of a place afresh. */
    public void renew(Body at) {
        for (ChunkDrops litter : around(Fixed.floor(at.x()), Fixed.floor(at.z()), 16)) {
            for (Drop drop : litter.drops) drop.bornTick = now.getAsLong();
        }
    }

    /** Wakes the items that a change of this column's cells could move. */
    public void stir(int x, int z) {
        if (byChunk.size() > 0) around(x, z, 2).forEach(litter -> litter.stirred = true);
    }

    public List<DroppedItem> all() {
        return drops().stream().map(Drop::view).toList();
    }

    /** The chunks in which items may lie. */
    public List<ChunkPos> chunks() {
        return byChunk.values().stream()
                .map(litter -> new ChunkPos(PackedPos.chunkX(litter.key), PackedPos.chunkZ(litter.key)))
                .toList();
    }

    public List<DroppedItem> inChunk(int chunkX, int chunkZ) {
        ChunkDrops litter = byChunk.get(chunkX, chunkZ);
        if (litter == null) return List.of();
        List<DroppedItem> views = new ArrayList<>(litter.drops.size());
        for (Drop drop : litter.drops) views.add(drop.view());
        return views;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public void tick(long tick) {
        boolean ageing = context.rules().has(Rule.DROPS_PERISH) && tick % EXPIRY_PERIOD_TICKS == 0;
        List<Drop> crossing = new ArrayList<>();
        List<ChunkDrops> littered = byChunk.values();
        for (ChunkDrops litter : littered) {
            if (!litter.stirred && !ageing) continue;
            long key = litter.key;
            boolean stirred = litter.stirred;
            litter.stirred = false;
            for (Drop drop : litter.drops) {
                if (ageing && tick - drop.bornTick >= LIFE_TICKS) destroy(drop, GameEvent.Kind.EXPIRED);
                if (stirred && !drop.stack.isEmpty()) step(drop, litter, key);
            }
            litter.sweep();
            if (stirred && litter.drops.removeIf(drop -> drop.chunkKey() != key && crossing.add(drop))) touch(key);
        }
        for (ChunkDrops litter : littered) {
            if (litter.drops.isEmpty()) byChunk.remove(PackedPos.chunkX(litter.key), PackedPos.chunkZ(litter.key));
        }
        crossing.forEach(this::enter);
    }

    private void step(Drop drop, ChunkDrops litter, long key) {
        Body body = drop.body;
        int cell = context.world().cell(Fixed.floor(body.x()), Fixed.floor(body.y()), Fixed.floor(body.z()));
        if (context.rules().has(Rule.DROPS_PERISH) && Fluids.isLava(cell)) {
            destroy(drop, GameEvent.Kind.BURNT);
            return;
        }
        Body next = Movement.step(body, SIZE, Controls.IDLE, context.world());
        if (next.equals(body)) return;
        boolean stops = next.onGround() && Math.abs(next.vx()) + Math.abs(next.vz()) < LEAST_SLIDE;
        drop.body = stops ? next.withVelocity(0, 0, 0) : next;
        litter.stirred = true;
        if (stops && drop.chunkKey() == key && litter.merge(drop, false)) touch(key);
    }

    private void enter(Drop drop) {
        long key = drop.chunkKey();
        ChunkDrops litter = litterOf(key);
        litter.stirred = true;
        touch(key);
        if (litter.drops.size() >= MAX_PER_CHUNK) {
            if (litter.merge(drop, true)) return;
            destroy(
                    Collections.min(litter.drops, Comparator.comparingLong(old -> old.bornTick)),
                    GameEvent.Kind.EXPIRED);
            litter.sweep();
        }
        litter.drops.add(drop);
    }

    private ChunkDrops litterOf(long key) {
        return byChunk.getOrAdd(PackedPos.chunkX(key), PackedPos.chunkZ(key), () -> new ChunkDrops(key));
    }

    private void destroy(Drop drop, GameEvent.Kind how) {
        Body at = drop.body;
        context.listener().happened(GameEvent.of(how, at.x(), at.y(), at.z(), GameEvent.NOBODY, drop.stack));
        drop.stack = Stack.EMPTY;
        touch(drop.chunkKey());
    }

    private void touch(long chunkKey) {
        context.listener().chunkTouched(PackedPos.chunkX(chunkKey), PackedPos.chunkZ(chunkKey));
    }

    private List<ChunkDrops> around(int x, int z, int reach) {
        List<ChunkDrops> found = new ArrayList<>();
        for (int chunkX = (x - reach) >> 4; chunkX <= (x + reach) >> 4; chunkX++) {
            for (int chunkZ = (z - reach) >> 4; chunkZ <= (z + reach) >> 4; chunkZ++) {
                ChunkDrops litter = byChunk.get(chunkX, chunkZ);
                if (litter != null) found.add(litter);
            }
        }
        return found;
    }

    private List<Drop> drops() {
        return byChunk.values().stream()
                .flatMap(litter -> litter.drops.stream())
                .toList();
    }

    @Override
    public boolean isStill() {
        return byChunk.values().stream().noneMatch(litter -> litter.stirred);
    }

    @Override
    public void save(ByteWriter out) {
        out.number(random.state()).number(lastId);
        for (Drop drop : drops()) drop.write(out.number(drop.id), 0);
    }

    @Override
    public void load(ByteReader in) {
        random.restore(in.number());
        lastId = in.number();
        while (in.hasMore()) {
            Drop drop = Drop.read(in.number(), in, 0);
            if (context.world().chunk(PackedPos.chunkX(drop.chunkKey()), PackedPos.chunkZ(drop.chunkKey())) == null) {
                throw new BadData(NAME + ": outside the loaded chunks");
            }
            litterOf(drop.chunkKey()).drops.add(drop);
        }
    }

    @Override
    public void saveChunk(int chunkX, int chunkZ, ByteWriter out) {
        ChunkDrops litter = byChunk.get(chunkX, chunkZ);
        if (litter != null) litter.drops.forEach(drop -> drop.write(out, now.getAsLong()));
    }

    @Override
    public void loadChunk(int chunkX, int chunkZ, ByteReader in) {
        long key = PackedPos.chunkKey(chunkX, chunkZ);
        while (in.hasMore()) {
            Drop drop = Drop.read(++lastId, in, now.getAsLong());
            if (drop.chunkKey() != key) throw new BadData(NAME + ": stored with the wrong chunk");
            litterOf(key).drops.add(drop);
        }
        // Items beside it may have been waiting for it.
        around(chunkX * 16, chunkZ * 16, 16).forEach(litter -> litter.stirred = true);
    }

    @Override
    public void dropChunk(int chunkX, int chunkZ) {
        byChunk.remove(chunkX, chunkZ);
    }
}
