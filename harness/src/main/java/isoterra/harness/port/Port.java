package isoterra.harness.port;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The Java side of a comparison. */
public interface Port {
    /** Calls it. What the port itself throws arrives as an {@link java.lang.reflect.InvocationTargetException}. */
    @Nullable
    Object call(List<Object> arguments) throws ReflectiveOperationException;

    /** Returns the Java expression that makes this call, for a test to paste. */
    String source(List<Object> arguments);

    /** Returns the same port from the class loader that is made out of its own, or says in an exception why not. */
    Port copy(UnaryOperator<ClassLoader> loader);
}
