package isoterra.host.broadcast;

import isoterra.host.context.HostContext;
import isoterra.host.net.Outbox;
import isoterra.host.player.HostPlayer;
import isoterra.host.store.ChunkRecord;
import isoterra.protocol.message.ClientMessage;
import isoterra.protocol.message.MovingBlock;
import isoterra.protocol.message.PlayerPosition;
import isoterra.protocol.message.ServerMessage;
import isoterra.protocol.world.ChunkChanges;
import isoterra.sim.avatar.Pose;
import isoterra.sim.blockentity.SignText;
import isoterra.sim.body.Body;
import isoterra.sim.edit.EditPlan;
import isoterra.sim.event.GameEvent;
import isoterra.sim.rules.Difficulty;
import isoterra.sim.world.BlockPos;
import isoterra.sim.world.Chunk;
import isoterra.sim.world.ChunkMap;
import isoterra.sim.world.ChunkPos;
import isoterra.sim.world.NearbyIndex;
import isoterra.sim.world.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Tells each player what one tick has done near them. */
public final class UpdateBroadcaster {
    private static final int NEAR_BLOCKS = 128;
    private static final int MAX_MOVING_BLOCKS = 1024;
    private static final int EARSHOT_BLOCKS = 48;
    private static final int MAX_EVENTS = 128;
    private static final int CLOCK_TICKS = 200;
    private static final int HASH_TICKS = 5;
    private static final int SIGN_TICKS = 10;
    private static final int MAX_SIGNS = 512;

    /** Nearest first. Text cannot be read from farther off. */
    private static final List<ChunkPos> SIGN_OFFSETS = List.copyOf(new ChunkPos(0, 0).around(2));
    /** Chunks that all the players together, and any one of them, may be waiting on the disk for. */
    private static final int LOADS_IN_ALL = 2048;

    private static final int LOADS_EACH = 256;

    private final HostContext context;
    private final long tick;
    private final int hashTicks;
    private final List<ChangedChunk> changed = new ArrayList<>();
    private final NearbyIndex<ShownPlayer> positions;
    private final List<MovingBlock> movingBlocks;
    private final ChunkMap<EntityTracker> entitiesByChunk;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record ChangedChunk(ChunkPos chunk, byte[] message) {}

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record ShownPlayer(int id, double x, double z, byte[] position) {}

    private UpdateBroadcaster(HostContext context, Map<ChunkPos, ChunkRecord> records) {
        this.context = context;
        tick = context.clock.tick();
        hashTicks = HASH_TICKS * context.world.governor().slowdown();
        records.forEach((chunk, record) -> {
            if (record.changes().size() == 0) return;
            changed.add(new ChangedChunk(
                    chunk, ServerMessage.CODEC.encode(new ServerMessage.MultiBlockChange(chunk, record.changes()))));
        });
        List<PlayerPosition> shown = context.playerList.positions();
        positions = new NearbyIndex<>(NEAR_BLOCKS, shown.size());
        for (PlayerPosition position : shown) {
            Pose pose = position.pose();
            positions.add(
                    pose.x(), pose.z(), new ShownPlayer(position.playerId(), pose.x(), pose.z(), position.encode()));
        }
        movingBlocks = context.world.movingBlocks();
        List<ChunkPos> occupied = context.playerList.players().stream()
                .map(player -> player.state().chunk())
                .toList();
        entitiesByChunk = EntityTracker.around(occupied, context.world.simulation(), context.entityRows);
    }

    /** Call it once the tick's records have been appended to the store. */
    public static void publish(HostContext context, Map<ChunkPos, ChunkRecord> records) {
        UpdateBroadcaster broadcaster = new UpdateBroadcaster(context, records);
        context.skylines.endTick(broadcaster.tick, records);
        List<Runnable> afterCommit = new ArrayList<>();
        for (HostPlayer player : context.playerList.players()) {
            if (!player.isListening()) continue;
            broadcaster.sendPositions(player);
            broadcaster.sendWorldChanges(player);
        }
        // All at the end: each sending wakes the network's thread, which may take the tick's core.
        for (HostPlayer player : context.playerList.players()) {
            if (player.isListening()) player.outbox.flush(broadcaster.tick, afterCommit);
        }
        if (!afterCommit.isEmpty()) context.store.afterCommit(() -> afterCommit.forEach(Runnable::run));
    }

    private void sendPositions(HostPlayer player) {
        Body body = player.state().body();
        if (player.answeredSteps != player.avatar().steps()) {
            player.answeredSteps = player.avatar().steps();
            player.outbox.sendNow(new ServerMessage.PositionCorrection(player.answeredSteps, body));
        }
        // Each message brings the client wholly up to date, so a player who is behind loses nothing by missing some.
        if (!player.outbox.isReading()) return;
        // A camera starts inside its own player's body.
        HostPlayer self = player.isCamera() ? context.playerList.character(player.name()) : player;
        int ownId = self == null ? player.id : self.id;
        List<ShownPlayer> around = positions.around(body.x(), body.z());
        List<byte[]> near = new ArrayList<>(around.size());
        for (ShownPlayer other : around) {
            if (isNear(body, other.x, other.z) && other.id != ownId) near.add(other.position);
        }
        if (player.wasSentPlayers || !near.isEmpty()) player.outbox.sendPositions(near);
        player.wasSentPlayers = !near.isEmpty();
        byte[] changes = player.sentMobs.changesTo(context.entityRows, around(player).mobsAndArrows);
        if (changes.length > 0) player.outbox.sendNow(new ServerMessage.EntityUpdates(changes));
    }

    private EntityTracker around(HostPlayer player) {
        ChunkPos chunk = player.state().chunk();
        return Objects.requireNonNull(entitiesByChunk.get(chunk.x(), chunk.z()));
    }

    private void sendWorldChanges(HostPlayer player) {
        Body body = player.state().body();
        Outbox outbox = player.outbox;
        for (ChangedChunk each : changed) {
            if (player.subscriptions.isServed(each.chunk)) outbox.sendWhenSaved(each.message);
        }
        for (BlockPos centre : context.world.explosions()) {
            if (isNear(body, centre.x(), centre.z())) outbox.sendWhenSaved(new ServerMessage.ExplosionEffect(centre));
        }
        if (context.clock.hasJumped() || tick % CLOCK_TICKS == 0) outbox.sendWhenSaved(context.clockMessage());
        Difficulty difficulty = context.world.simulation().mobs().difficulty();
        if (difficulty != player.sentDifficulty) outbox.sendWhenSaved(new ServerMessage.ServerDifficulty(difficulty));
        player.sentDifficulty = difficulty;
        player.survival.sendIfChanged(outbox);
        if (outbox.hasRoom()) {
            sendMovingBlocks(player, body);
            sendEvents(player, body);
            byte[] drops = player.sentDrops.changesTo(context.entityRows, around(player).drops);
            if (drops.length > 0) outbox.sendWhenSaved(new ServerMessage.EntityUpdates(drops));
            if (player.signsDue || (tick + player.id) % SIGN_TICKS == 0) sendSigns(player);
            if (player.repair != null) repair(player, player.repair);
            player.repair = null;
            if ((tick + player.id) % hashTicks == 0) sendHashes(player);
        }
        int loads =
                Math.min(LOADS_EACH, LOADS_IN_ALL / context.playerList.players().size() + 8);
        player.subscriptions.stream(player.state().chunk(), loads, outbox);
        player.skylines.send(context.skylines, player.state().chunk(), tick, outbox);
    }

    private void sendMovingBlocks(HostPlayer player, Body body) {
        List<MovingBlock> near = new ArrayList<>();
        for (MovingBlock block : movingBlocks) {
            if (near.size() < MAX_MOVING_BLOCKS && isNear(body, block.x(), block.z())) near.add(block);
        }
        if (player.wasSentMovingBlocks || !near.isEmpty())
            player.outbox.sendWhenSaved(new ServerMessage.MovingBlocks(near));
        player.wasSentMovingBlocks = !near.isEmpty();
    }

    private void sendSigns(HostPlayer player) {
        ChunkPos centre = player.state().chunk();
        List<SignText> near = new ArrayList<>();
        for (ChunkPos offset : SIGN_OFFSETS) {
            if (near.size() < MAX_SIGNS)
                near.addAll(context.world
                        .simulation()
                        .blockEntities()
                        .inChunk(centre.x() + offset.x(), centre.z() + offset.z(), SignText.class));
        }
        List<SignText> shown = near.subList(0, Math.min(MAX_SIGNS, near.size()));
        if (!shown.equals(player.sentSigns)) player.outbox.sendWhenSaved(new ServerMessage.SignUpdates(shown));
        player.sentSigns = shown;
        player.signsDue = false;
    }

    private void sendEvents(HostPlayer player, Body body) {
        int left = MAX_EVENTS;
        for (GameEvent it : context.world.gameEvents()) {
            boolean near = Math.max(Math.abs(body.x() - it.x()), Math.abs(body.z() - it.z())) <= EARSHOT_BLOCKS;
            boolean wanted = it.player() == player.id ? !EditPlan.predicts(it.kind()) : near && left-- > 0;
            if (wanted) player.outbox.sendWhenSaved(new ServerMessage.WorldEvent(it));
        }
    }

    /** Takes turns between the nine chunks that the player can touch and all that are simulated around them. */
    private void sendHashes(HostPlayer player) {
        long turn = tick / hashTicks;
        int radius = turn % 2 == 0 ? 1 : context.world.governor().radius();
        int side = 2 * radius + 1;
        int index = Math.floorMod(turn / 2, side * side);
        ChunkPos centre = player.state().chunk();
        Chunk chunk =
                context.world.cells().chunk(centre.x() - radius + index % side, centre.z() - radius + index / side);
        if (chunk == null) return;
        ChunkPos position = new ChunkPos(chunk.chunkX(), chunk.chunkZ());
        if (!player.subscriptions.isServed(position)) return;
        List<Long> hashes = new ArrayList<>();
        for (int sectionY = 0; sectionY < chunk.sectionCount(); sectionY++) {
            hashes.add(chunk.section(sectionY).hash());
        }
        player.outbox.sendWhenSaved(new ServerMessage.ChunkHashes(position, hashes));
    }

    private void repair(HostPlayer player, ClientMessage.RequestSection asked) {
        Chunk chunk =
                context.world.cells().chunk(asked.chunk().x(), asked.chunk().z());
        if (chunk == null || asked.sectionY() >= chunk.sectionCount() || !player.subscriptions.isServed(asked.chunk()))
            return;
        int[] cells = new int[Section.CELLS];
        chunk.section(asked.sectionY()).copyCells(0, Section.CELLS, cells, 0);
        player.outbox.sendWhenSaved(
                new ServerMessage.MultiBlockChange(asked.chunk(), ChunkChanges.ofSection(asked.sectionY(), cells)));
    }

    private static boolean isNear(Body body, double x, double z) {
        return Math.abs(body.x() - x) <= NEAR_BLOCKS && Math.abs(body.z() - z) <= NEAR_BLOCKS;
    }
}
