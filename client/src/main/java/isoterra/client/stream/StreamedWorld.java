package isoterra.client.stream;

import isoterra.client.horizon.FarBuilds;
import isoterra.client.scene.Camera;
import isoterra.client.scene.SceneWorld;
import isoterra.gen.terrain.Terrain;
import isoterra.protocol.job.JobRunner;
import isoterra.protocol.world.ChunkChanges;
import isoterra.protocol.world.TerrainCache;
import isoterra.sim.light.Light;
import isoterra.sim.world.Chunk;
import isoterra.sim.world.PackedPos;
import isoterra.sim.world.Section;
import isoterra.sim.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The world around the camera: it loads, lights, meshes and unloads chunks in the background. The main thread owns it
 * and calls {@link #update} once a frame. As a block view it shows every change at once; meshes and light follow.
 */
public final class StreamedWorld implements SceneWorld, AutoCloseable {
    public static final int MIN_VIEW_DISTANCE = 2;
    public static final int MAX_VIEW_DISTANCE = 50;
    /** No chunk is wanted or kept more than this many chunks beyond the view distance, along either axis. */
    public static final int MAX_MARGIN = 3;

    /** A mesh needs its chunk's neighbours. The rest of the margin keeps a step back and forth from reloading them. */
    private static final int LOAD_MARGIN = 1;

    private static final int MAX_HEIGHT = 256;

    /** Figures for the debug screen. */
    public record Figures(int loadedChunks, int shownChunks, int waitingChunks, int jobs, long storedQuads) {}

    private final ColumnGrid grid = new ColumnGrid();

    private final TerrainCache terrain;
    private final World world;
    private final FarBuilds farBuilds = new FarBuilds();
    private final ChangeFeed feed;
    private final ChunkPipeline pipeline;
    private final ChunkQueue backlog = new ChunkQueue();
    private final List<Column> columns = new ArrayList<>();
    private long nextColumnId;
    private int centreX;
    private int centreZ;
    private int viewDistance;

    public StreamedWorld(TerrainCache terrain, ChangeFeed feed, QuadStore store) {
        this.terrain = terrain;
        int height = terrain.terrain().height();
        if (height > MAX_HEIGHT) throw new IllegalArgumentException("cannot draw a world over 256 high: " + height);
        this.feed = feed;
        world = new World(height);
        pipeline = new ChunkPipeline(terrain, store, grid, this::assemble, backlog::add);
    }

    /** Follows the camera, starts work, and shows what has been finished, within a budget. */
    public void update(Camera camera, int viewDistanceChunks) {
        if (viewDistanceChunks < MIN_VIEW_DISTANCE || viewDistanceChunks > MAX_VIEW_DISTANCE) {
            throw new IllegalArgumentException("view distance " + viewDistanceChunks + " is not in 2..50");
        }
        if (camera.blockX() >> 4 != centreX || camera.blockZ() >> 4 != centreZ || viewDistanceChunks != viewDistance) {
            centreX = camera.blockX() >> 4;
            centreZ = camera.blockZ() >> 4;
            viewDistance = viewDistanceChunks;
            columns.removeIf(column -> !inRange(column, MAX_MARGIN) && drop(column));
            addMissing();
        }
        pipeline.exchange();
        backlog.offer(camera, this::advance);
    }

    /** Whether, as of the last update, every chunk in view is shown with every change so far. */
    public boolean isLoaded() {
        return viewDistance > 0 && backlog.size() == 0 && pipeline.idle() && feed.hasSentFarBuilds();
    }

    /** Whether the meshes have caught up with the player's own edits. */
    public boolean showsOwnEdits() {
        return pipeline.showsOwnEdits();
    }

    /** Sleeps a little while jobs are under way, where the platform can. It is for loops that draw no frames. */
    public void awaitWork(long timeoutMillis) {
        pipeline.await(timeoutMillis * 1_000_000);
    }

    /** Sets all that differs from the terrain in a wanted chunk, in place of any changes it had. Others are ignored. */
    public void setStoredChanges(int chunkX, int chunkZ, ChunkChanges changes) {
        Column column = grid.get(chunkX, chunkZ);
        if (column == null || !column.wanted) return;
        column.stored = changes;
        column.earlyChanges.clear();
        assemble(column);
    }

    /**
     * Changes a cell. It is ignored outside the world, and in a chunk whose stored changes have not arrived.
     *
     * @param own whether the player did it, and so is waiting to see it
     */
    public void setCell(int x, int y, int z, int cell, boolean own) {
        Column column = grid.get(x >> 4, z >> 4);
        if (column == null || y < 0 || y >= height()) return;
        if (column.blocks != null) {
            if (column.blocks.set(x, y, z, cell) != cell) pipeline.set(x, y, z, cell, own);
        } else if (column.stored != null) {
            column.earlyChanges.add(chunk -> chunk.set(x, y, z, cell));
        }
    }

    @Override
    public int cell(int x, int y, int z) {
        return world.cell(x, y, z);
    }

    @Override
    public int height() {
        return world.height();
    }

    @Override
    public int skyLight(int x, int y, int z) {
        return Light.sky(light(x, y, z));
    }

    @Override
    public int glow(int x, int y, int z) {
        return Light.glow(light(x, y, z));
    }

    /** The view distance of the last update, in chunks. */
    public int viewDistance() {
        return viewDistance;
    }

    /** Returns the mesh that is drawn for a section, or null if it has none yet. */
    public @Nullable ShownSection shownSection(int chunkX, int sectionY, int chunkZ) {
        Column column = grid.get(chunkX, chunkZ);
        return column == null ? null : column.sections[sectionY];
    }

    public Figures figures() {
        MeshUploads uploads = pipeline.uploads;
        return new Figures(
                world.chunkCount(),
                uploads.shownColumns,
                backlog.size(),
                pipeline.outstandingJobs(),
                uploads.storedQuads);
    }

    /** Drops every chunk, gives the store its room back, and ends its jobs. Close it before the store's owner. */
    @Override
    public void close() {
        columns.removeIf(this::drop);
        pipeline.close();
    }

    SectionTable sectionTable() {
        return pipeline.uploads.table;
    }

    int occupiedLayers() {
        return pipeline.uploads.occupiedLayers();
    }

    private int light(int x, int y, int z) {
        Column column = grid.get(x >> 4, z >> 4);
        if (column == null || column.light == null || y >= height()) return Light.OPEN_SKY;
        return y < 0 ? Light.DARK : column.light[y >> 4][Section.index(x, y, z)] & 0xFF;
    }

    private boolean inRange(Column column, int margin) {
        return ColumnGrid.inRange(column.chunkX - centreX, column.chunkZ - centreZ, viewDistance, margin);
    }

    private boolean drop(Column column) {
        column.dropped = true;
        grid.remove(column);
        world.remove(column.chunkX, column.chunkZ);
        pipeline.drop(column);
        if (column.wanted) feed.drop(column.chunkX, column.chunkZ);
        return true;
    }

    private void addMissing() {
        int reach = viewDistance + LOAD_MARGIN;
        for (int chunkZ = centreZ - reach; chunkZ <= centreZ + reach; chunkZ++) {
            for (int chunkX = centreX - reach; chunkX <= centreX + reach; chunkX++) {
                if (!ColumnGrid.inRange(chunkX - centreX, chunkZ - centreZ, viewDistance, LOAD_MARGIN)) continue;
                if (!PackedPos.isValidChunk(chunkX, chunkZ)) continue;
                Column column = grid.get(chunkX, chunkZ);
                if (column == null) {
                    column = new Column(new ColumnKey(nextColumnId++, chunkX, chunkZ), height() / 16);
                    grid.add(column);
                    columns.add(column);
                }
                if (column.light == null || column.dirty != 0) backlog.add(column);
            }
        }
    }

    /** Starts a column's next step if it can. True once nothing more is to be done for it where the camera now is. */
    private boolean advance(Column column) {
        if (column.dropped || !inRange(column, LOAD_MARGIN)) return true;
        if (column.light != null && (column.dirty == 0 || !inRange(column, 0))) return true;
        if (!pipeline.hasRoom() || yieldsToFirstGround(column)) return false;
        if (!column.wanted) {
            column.wanted = true;
            pipeline.generate(column);
            feed.want(this, column.chunkX, column.chunkZ);
        }
        return column.light != null && column.meshJobs == 0 && pipeline.mesh(column);
    }

    /** Until the ground round the camera is shown, its meshes must not queue behind the generating of farther chunks. */
    private boolean yieldsToFirstGround(Column column) {
        int distance = Math.max(Math.abs(column.chunkX - centreX), Math.abs(column.chunkZ - centreZ));
        return distance > 1 + LOAD_MARGIN && !showsFirstGround() && !pipeline.idle();
    }

    /** Whether as many chunks are shown as the camera's own and those round it, which come first. */
    public boolean showsFirstGround() {
        return pipeline.uploads.shownColumns >= 9;
    }

    public Terrain terrain() {
        return terrain.terrain();
    }

    /** Returns what has been built beyond its chunks, which its feed fills in. */
    public FarBuilds farBuilds() {
        return farBuilds;
    }

    /** Returns the runner of its jobs, for the other background work that drawing it needs. */
    public JobRunner jobs() {
        return terrain.jobs();
    }

    /** Puts terrain and changes together, once both are here. */
    private void assemble(Column column) {
        if (column.generated == null || column.stored == null) return;
        Chunk chunk = column.stored.applyTo(column.generated.copy());
        column.stored = null;
        column.earlyChanges.forEach(change -> change.accept(chunk));
        column.earlyChanges.clear();
        column.blocks = chunk;
        world.add(chunk);
        pipeline.light(column, chunk);
    }
}
