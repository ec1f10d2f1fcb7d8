package isoterra.server.folder;

import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Backs a world up on a thread of its own: just after the start, at intervals and on closing, each time only if it has changed
 * since its last automatic backup. A backup that fails is reported and stops nothing, and it never displaces a good one.
 */
public final class AutomaticBackups implements AutoCloseable {
    public static final int DEFAULT_MINUTES = 10;

    /** Left free beyond the copy itself, so that a backup is never what fills the disk under a running world. */
    private static final long SPARE_BYTES = 64 << 20;

    /** Players come in as soon as a world has started, and copying a large one would slow their joining. */
    private static final long FIRST_MILLIS = 3_000;

    private final Path folder;
    private final Source source;
    private final Consumer<String> log;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("backups", true));
    private long copiedRevision;
    private boolean hasLooked;

    /** A world that can be copied while it runs, and after it has stopped. */
    public interface Source extends Backups.Copier {
        /** A number that grows whenever the world changes. It is 0 while the last backup is known to be current. */
        long revision();

        long sizeBytes();
    }

    /** With an interval of zero there are no backups. */
    @SuppressWarnings("FutureReturnValueIgnored") // The tasks report their own failures.
    public AutomaticBackups(Path folder, Source source, Duration interval, Consumer<String> log) {
        this.folder = folder;
        this.source = source;
        this.log = log;
        if (interval.isZero()) {
            thread.shutdown();
            return;
        }
        long millis = interval.toMillis();
        thread.scheduleWithFixedDelay(this::backUp, Math.min(FIRST_MILLIS, millis), millis, TimeUnit.MILLISECONDS);
    }

    /** Makes the last backup, and waits for it. Call it once the world has been saved. */
    @Override
    public void close() {
        if (thread.isShutdown()) return;
        CompletableFuture.runAsync(
                        () -> {
                            thread.shutdown();
                            backUp();
                        },
                        thread)
                .join();
    }

    private void backUp() {
        try {
            long revision = source.revision();
            boolean starting = !hasLooked;
            hasLooked = true;
            boolean first = starting && Backups.automatic(folder).isEmpty();
            if (revision == copiedRevision && !first) return;
            Path backups = Durable.ensureFolder(folder.resolve(Backups.FOLDER));
            if (Files.getFileStore(backups).getUsableSpace() < 2 * source.sizeBytes() + SPARE_BYTES) {
                throw new IOException("the disk that holds " + backups + " is nearly full");
            }
            Backups.rotate(folder, Backups.create(folder, Backups.AUTOMATIC, source));
            copiedRevision = revision;
        } catch (IOException | RuntimeException e) {
            log.accept("Warning: the automatic backup failed: " + e.getMessage());
        }
    }
}
