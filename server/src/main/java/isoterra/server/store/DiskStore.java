package isoterra.server.store;

import isoterra.server.bytes.Malformed;
import isoterra.server.changes.ChunkPos;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A world in its SQLite file. A thread of its own takes all the work that has gathered, commits the records in it with
 * one sync, and only then does the rest, so a slow disk makes groups larger and never holds up a tick.
 */
public final class DiskStore implements WorldStore {
    /** Two minutes of ticks. The store fails, in place of filling the memory, when the disk is this far behind. */
    private static final int MAX_UNCOMMITTED = 2400;

    private final Path folder;
    private final WorldDatabase database;
    private final BlockingQueue<Work> queue = new LinkedBlockingQueue<>();
    private final AtomicInteger uncommitted = new AtomicInteger();
    private final ExecutorService copier = Executors.newSingleThreadExecutor();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private boolean closing;
    private volatile @Nullable IOException failure;

    private record Work(@Nullable TickRecord record, Task afterCommit) {}

    @FunctionalInterface
    private interface Task {
        void run() throws SQLException;
    }

    private DiskStore(Path folder, WorldDatabase database) {
        this.folder = folder;
        this.database = database;
    }

    /** Opens the world in a folder that the caller has locked, recovering from a crash if there was one. */
    public static DiskStore open(Path folder, int height) throws IOException {
        Path file = folder.resolve(WorldFile.NAME);
        try {
            DiskStore store = new DiskStore(folder, new WorldDatabase(file, height));
            Thread thread = new Thread(store::work, "world-store");
            thread.setDaemon(true);
            thread.start();
            return store;
        } catch (SQLException | Malformed e) {
            throw WorldFile.explain(file, e);
        }
    }

    @Override
    public SavedWorld saved() {
        return database.saved();
    }

    @Override
    public void append(TickRecord record) {
        uncommitted.incrementAndGet();
        queue.add(new Work(record, uncommitted::decrementAndGet));
    }

    @Override
    public void afterCommit(Runnable task) {
        queue.add(new Work(null, task::run));
    }

    @Override
    public CompletableFuture<ChunkRecord> load(ChunkPos chunk) {
        CompletableFuture<ChunkRecord> loaded = new CompletableFuture<>();
        queue.add(new Work(null, () -> loaded.complete(database.load(chunk))));
        return loaded;
    }

    @Override
    public CompletableFuture<Path> backUp() {
        CompletableFuture<Path> copied = new CompletableFuture<>();
        afterCommit(() -> copier.execute(() -> {
            try {
                copied.complete(WorldFile.backUp(folder));
            } catch (IOException e) {
                copied.completeExceptionally(e);
            }
        }));
        return copied;
    }

    @Override
    public void check() throws IOException {
        IOException failed = failure;
        // A new one each time: try-with-resources cannot suppress an exception under itself.
        if (failed != null) throw new IOException(failed.getMessage(), failed);
        if (uncommitted.get() > MAX_UNCOMMITTED) {
            throw new IOException("the disk that holds " + folder + " is more than two minutes behind");
        }
    }

    @Override
    public void close() throws IOException {
        queue.add(new Work(null, () -> closing = true));
        ended.join();
        // A backup under way is finished first.
        if (!copier.isShutdown())
            CompletableFuture.runAsync(copier::shutdown, copier).join();
        check();
    }

    /** For tests of a full disk. */
    void limitPages(int pages) {
        queue.add(new Work(null, () -> database.limitPages(pages)));
    }

    private void work() {
        try (database) {
            while (!closing) {
                List<Work> group = new ArrayList<>(List.of(queue.take()));
                queue.drainTo(group);
                List<TickRecord> records = new ArrayList<>();
                for (Work work : group) {
                    if (work.record != null) records.add(work.record);
                }
                database.commit(records);
                for (Work work : group) work.afterCommit.run();
                if (closing || database.isCheckpointDue()) database.checkpoint();
            }
        } catch (SQLException | Malformed e) {
            failure = WorldFile.explain(folder.resolve(WorldFile.NAME), e);
        } catch (InterruptedException | RuntimeException | OutOfMemoryError e) {
            failure = new IOException("saving " + folder + " stopped: " + e, e);
        } finally {
            ended.complete(true);
        }
    }
}
