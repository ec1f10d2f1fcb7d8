package isoterra.client.stream;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * The threads behind a {@link StreamedWorld}, and the way back from them. A job returns what the main thread is to do
 * with its result; if it throws, the main thread throws.
 */
final class Workers implements AutoCloseable {
    private static final int POOL_THREADS =
            Math.max(1, Math.min(6, Runtime.getRuntime().availableProcessors() - 1));
    /** Enough to keep the pool busy between frames, and few enough that turning round reorders the work at once. */
    private static final int MAX_OUTSTANDING = 48 * POOL_THREADS;

    private final ExecutorService pool = threads(POOL_THREADS, "chunk worker");
    private final ExecutorService lightThread = threads(1, "chunk light");
    private final Queue<Runnable> fromPool = new ConcurrentLinkedQueue<>();
    private final Queue<Runnable> fromLightThread = new ConcurrentLinkedQueue<>();
    private final Semaphore arrivals = new Semaphore(0);
    private int outstanding;

    private static ExecutorService threads(int count, String name) {
        return Executors.newFixedThreadPool(count, task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    void onPool(Supplier<Runnable> job) {
        submit(pool, job, fromPool);
    }

    /** These jobs run one at a time, and both they and their results keep their order. */
    void onLightThread(Supplier<Runnable> job) {
        submit(lightThread, job, fromLightThread);
    }

    private void submit(ExecutorService executor, Supplier<Runnable> job, Queue<Runnable> results) {
        outstanding++;
        executor.execute(() -> {
            try {
                results.add(job.get());
            } catch (RuntimeException | Error failure) {
                results.add(() -> {
                    throw new IllegalStateException("loading the world failed: " + failure, failure);
                });
            }
            arrivals.release();
        });
    }

    /** The jobs whose results the main thread has not yet taken. */
    int outstanding() {
        return outstanding;
    }

    boolean hasRoom() {
        return outstanding < MAX_OUTSTANDING;
    }

    /** Takes one result of the pool, if there is any. */
    boolean takeFromPool() {
        return take(fromPool);
    }

    boolean takeFromLightThread() {
        return take(fromLightThread);
    }

    private boolean take(Queue<Runnable> results) {
        Runnable result = results.poll();
        if (result == null) return false;
        outstanding--;
        result.run();
        return true;
    }

    /** Waits for a result that has arrived since the last wait. */
    void await(long nanos) {
        try {
            if (arrivals.tryAcquire(nanos, TimeUnit.NANOSECONDS)) arrivals.drainPermits();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
        lightThread.shutdownNow();
    }
}
