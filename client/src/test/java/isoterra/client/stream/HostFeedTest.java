package isoterra.client.stream;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import isoterra.client.mesh.Face;
import isoterra.client.mesh.Quad;
import isoterra.client.mesh.UnitFaces.Place;
import isoterra.client.scene.Camera;
import isoterra.gen.terrain.Terrains;
import isoterra.server.avatar.Verdict;
import isoterra.server.changes.CellPos;
import isoterra.server.changes.TerrainCache;
import isoterra.server.connection.Connection;
import isoterra.server.connection.Connections;
import isoterra.server.connection.Visitor;
import isoterra.server.host.Host;
import isoterra.server.host.HostSettings;
import isoterra.server.identity.Identity;
import isoterra.server.store.MemoryStore;
import isoterra.server.store.SavedWorld;
import isoterra.server.store.WorldInfo;
import isoterra.sim.block.Blocks;
import isoterra.sim.block.Cell;
import isoterra.sim.body.Body;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

class HostFeedTest {
    private final TerrainCache terrain = new TerrainCache(Terrains.named("craft", 0), Runnable::run);
    private final Host host = new Host(
            HostSettings.standard(1, line -> {}),
            new MemoryStore(SavedWorld.fresh(WorldInfo.of("test", terrain.terrain()), true)),
            terrain);
    private final Connection connection =
            Connections.own(host, new Visitor("Ada", Identity.random()), System::nanoTime);
    private final HostFeed feed = new HostFeed(connection);
    private final ArrayStore store = new ArrayStore();

    @Test
    void aPlacedBlockIsMeshedAndIsStillThereWhenItsChunkIsLoadedAgain() throws IOException {
        try (connection) {
            CellPos at;
            try (StreamedWorld world = new StreamedWorld(terrain, feed, store)) {
                runUntil(world, () -> world.isLoaded() && connection.canStep());
                Body body = connection.self().body();
                int x = (int) Math.floor(body.x()) + 2;
                int z = (int) Math.floor(body.z());
                at = new CellPos(x, terrain.terrain().surfaceHeight(x, z) + 1, z);
                connection.hold(Blocks.BRICKS);
                assertEquals(Verdict.DONE, connection.use(at));
                connection.poll(event -> feed.deliver(event, world));
                assertEquals(Cell.of(Blocks.BRICKS), at.cellIn(world));
                runUntil(world, () -> world.isLoaded() && connection.unansweredEdits() == 0);
                assertTrue(hasTop(world, at));
            }
            try (StreamedWorld again = new StreamedWorld(terrain, feed, store)) {
                runUntil(again, again::isLoaded);
                assertTrue(hasTop(again, at));
            }
        }
    }

    private boolean hasTop(StreamedWorld world, CellPos at) {
        return store.faces(world, at.x() >> 4, at.z() >> 4)
                .containsKey(new Place(at.x() & (Quad.WRAP - 1), at.y(), at.z() & (Quad.WRAP - 1), Face.UP));
    }

    private void runUntil(StreamedWorld world, BooleanSupplier done) throws IOException {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
        do {
            assertTrue(System.nanoTime() - deadline < 0, () -> connection.status() + " " + world.figures());
            host.tick();
            connection.poll(event -> feed.deliver(event, world));
            if (connection.hasEntered()) {
                Body body = connection.self().body();
                world.update(new Camera(body.x(), body.y(), body.z(), 0, 0, 60), 4);
            }
            world.awaitWork(2);
        } while (!done.getAsBoolean());
    }
}
