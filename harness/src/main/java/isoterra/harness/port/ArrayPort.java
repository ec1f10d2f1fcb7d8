package isoterra.harness.port;

import isoterra.harness.input.Inputs;
import isoterra.harness.value.HarnessException;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A function that takes its arguments as one array of doubles. */
public record ArrayPort(Function<double[], Object> function) implements Port {
    @Override
    public Object call(List<Object> arguments) throws InvocationTargetException {
        double[] numbers = Inputs.toDoubles(arguments);
        try {
            return function.apply(numbers);
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            throw new InvocationTargetException(e);
        }
    }

    @Override
    public String source(List<Object> arguments) {
        return "";
    }

    @Override
    public Port copy(UnaryOperator<ClassLoader> loader) {
        throw new HarnessException("it was given to ofNumbers");
    }
}
