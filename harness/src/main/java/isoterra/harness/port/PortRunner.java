package isoterra.harness.port;

import isoterra.harness.engine.Watchdog;
import isoterra.harness.value.HarnessException;
import isoterra.harness.value.Thrown;
import isoterra.harness.value.Values;
import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a port under a time limit, and turns what it returns or throws into a value that can be compared. */
public final class PortRunner implements AutoCloseable {
    private final Port port;
    private final int draws;
    private final Duration limit;
    private final Watchdog watchdog = new Watchdog("the port");
    private final AtomicLong calls = new AtomicLong();

    /** With draws above 0, the port returns a generator, and the result is the list of that many draws. */
    public PortRunner(Port port, int draws, Duration limit) {
        this.port = port;
        this.draws = draws;
        this.limit = limit;
    }

    /** Returns the result of each input. */
    public List<Object> results(List<List<Object>> inputs) {
        return each(inputs, this::call);
    }

    /** Does something with each input on the port's thread. */
    public <T> List<T> each(List<List<Object>> inputs, Function<List<Object>, T> action) {
        Callable<List<T>> task = () -> {
            List<T> results = new ArrayList<>(inputs.size());
            for (List<Object> input : inputs) {
                results.add(action.apply(input));
                calls.incrementAndGet();
            }
            return results;
        };
        return watchdog.run(task, limit, calls::get, () -> {});
    }

    /** Calls the port, on this thread. */
    public Object call(List<Object> input) {
        Object result;
        try {
            result = port.call(input);
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            return thrown(e);
        } catch (ReflectiveOperationException e) {
            throw new HarnessException("cannot call the port: " + e, e);
        }
        return draws == 0 ? Values.snapshot(result) : drawn(generator(result));
    }

    private List<Object> drawn(Callable<?> generator) {
        List<Object> values = new ArrayList<>(draws);
        try {
            while (values.size() < draws) values.add(Values.snapshot(generator.call()));
        } catch (Exception e) {
            values.add(thrown(e));
        }
        return values;
    }

    private static Callable<?> generator(@Nullable Object made) {
        if (made instanceof DoubleSupplier supplier) return supplier::getAsDouble;
        if (made instanceof IntSupplier supplier) return supplier::getAsInt;
        if (made instanceof LongSupplier supplier) return supplier::getAsLong;
        if (made instanceof Supplier<?> supplier) return supplier::get;
        if (made instanceof Iterator<?> iterator) return iterator::next;
        if (made instanceof Callable<?> callable) return callable;
        throw new HarnessException(
                "the port of a generator must return a DoubleSupplier, IntSupplier, LongSupplier, Supplier or Iterator");
    }

    private Thrown thrown(Throwable wrapped) {
        Throwable cause = wrapped instanceof InvocationTargetException call ? call.getTargetException() : wrapped;
        if (cause instanceof OutOfMemoryError || cause.getCause() instanceof OutOfMemoryError)
            throw watchdog.outOfMemory();
        if (cause instanceof LinkageError) {
            throw new HarnessException(
                    "cannot load the port: " + (cause.getCause() == null ? cause : cause.getCause()), cause);
        }
        return new Thrown(cause.toString());
    }

    @Override
    public void close() {
        watchdog.close();
    }
}
