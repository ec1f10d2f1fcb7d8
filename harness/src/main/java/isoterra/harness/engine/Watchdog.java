package isoterra.harness.engine;

import isoterra.harness.value.HarnessException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.LongSupplier;

/** Internal. Runs users' code on a thread of its own, and gives up on it when it hangs or fills the heap. */
public final class Watchdog implements AutoCloseable {
    private static final long POLL_MILLIS = 100;
    private static final long STACK_BYTES = 16 << 20;
    private static final double FULL_HEAP = 0.8;

    private final String subject;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> {
        Thread worker = new Thread(null, task, "isoterra-worker", STACK_BYTES);
        worker.setDaemon(true);
        return worker;
    });

    /** Creates one whose messages begin with {@code subject}. */
    public Watchdog(String subject) {
        this.subject = subject;
    }

    /** Runs a task, and calls {@code abort} before giving up on it. */
    public <T> T run(Callable<T> task, Duration limit, Runnable abort) {
        return run(task, limit, () -> 0, abort);
    }

    /** Runs a task whose time starts again whenever {@code progress} changes. */
    public <T> T run(Callable<T> task, Duration limit, LongSupplier progress, Runnable abort) {
        Future<T> result = thread.submit(task);
        long seen = progress.getAsLong();
        // Polls are counted, not timed: a pause of the whole process is not the task's fault.
        for (long waitedMillis = 0; ; waitedMillis += POLL_MILLIS) {
            try {
                return result.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                long now = progress.getAsLong();
                if (now != seen) waitedMillis = 0;
                seen = now;
                boolean late = waitedMillis >= limit.toMillis();
                if (!late && !heapIsFull()) continue;
                abort.run();
                if (!late) throw outOfMemory();
                throw new HarnessException(
                        subject + " did not finish within " + limit.toMillis() / 1000.0
                                + " s: an endless loop? If it is only slow, raise the timeout",
                        e);
            } catch (ExecutionException e) {
                if (e.getCause() instanceof RuntimeException failure) throw failure;
                abort.run();
                if (e.getCause() instanceof OutOfMemoryError) throw outOfMemory();
                throw new HarnessException(subject + " failed: " + e.getCause(), e);
            } catch (InterruptedException e) {
                abort.run();
                Thread.currentThread().interrupt();
                throw new HarnessException(subject + " was interrupted", e);
            }
        }
    }

    /** Returns the error for a task that took the whole heap. */
    public HarnessException outOfMemory() {
        return new HarnessException(subject + " ran out of memory (the heap has "
                + (Runtime.getRuntime().maxMemory() >> 20) + " MB)");
    }

    private static boolean heapIsFull() {
        if (usedShare() < FULL_HEAP) return false;
        System.gc();
        return usedShare() >= FULL_HEAP;
    }

    private static double usedShare() {
        Runtime runtime = Runtime.getRuntime();
        return (double) (runtime.totalMemory() - runtime.freeMemory()) / (double) runtime.maxMemory();
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
