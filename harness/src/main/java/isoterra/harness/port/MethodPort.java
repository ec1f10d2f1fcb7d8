package isoterra.harness.port;

import isoterra.harness.value.HarnessException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A method that is found by name: a static one, or one of an object that a constructor or static factory makes. */
public final class MethodPort implements Port {
    /** The factory that stands for a constructor. */
    public static final String NEW = "new";

    private final Class<?> owner;
    private final Shape shape;
    private final @Nullable Executable factory;
    private final Executable method;
    private final Class<?>[] types;

    /**
     * How to call a port.
     *
     * @param factory the name of what makes the object; empty for a static method or a constructor without arguments
     * @param split how many arguments go to the factory
     * @param generator whether the method is drawn from repeatedly
     * @param sample an input, whose types choose among overloads
     */
    public record Shape(String factory, int split, String method, boolean generator, List<Object> sample) {}

    /** Finds the method in a class. */
    public MethodPort(Class<?> owner, Shape shape) {
        this.owner = owner;
        this.shape = shape;
        List<Object> first = shape.sample.subList(0, shape.split);
        Executable maker = shape.factory.isEmpty() ? null : find(owner, shape.factory, first);
        method = find(
                maker instanceof Method named ? named.getReturnType() : owner,
                shape.method,
                shape.sample.subList(shape.split, shape.sample.size()));
        factory = maker == null && !Modifier.isStatic(method.getModifiers()) ? find(owner, NEW, List.of()) : maker;
        if (factory instanceof Method && !Modifier.isStatic(factory.getModifiers()))
            throw new HarnessException("the factory " + shape.factory + " must be static");
        if (method instanceof Method named && named.getReturnType() == void.class)
            throw new HarnessException("the port " + shape.method + " returns nothing to compare");
        List<Class<?>> all = new ArrayList<>(factory == null ? List.of() : List.of(factory.getParameterTypes()));
        all.addAll(List.of(method.getParameterTypes()));
        types = Arguments.boxed(all.toArray(Class<?>[]::new));
    }

    private static Executable find(Class<?> type, String name, List<Object> sample) {
        List<Executable> all =
                new ArrayList<>(List.of(name.equals(NEW) ? type.getDeclaredConstructors() : type.getDeclaredMethods()));
        if (!name.equals(NEW))
            Arrays.stream(type.getMethods())
                    .filter(inherited -> inherited.getDeclaringClass() != Object.class)
                    .forEach(all::add);
        all.removeIf(Executable::isSynthetic);
        List<Executable> named = all.stream()
                .filter(each -> each instanceof Constructor || each.getName().equals(name))
                .toList();
        if (named.isEmpty()) {
            throw new HarnessException("the class " + type.getName() + " has no method '" + name + "'; it has "
                    + all.stream()
                            .map(Executable::getName)
                            .distinct()
                            .sorted()
                            .limit(20)
                            .collect(Collectors.joining(", ")));
        }
        Executable best = named.stream()
                .filter(each -> each.getParameterCount() == sample.size())
                .max(Comparator.<Executable>comparingInt(each -> fitness(each, sample))
                        .thenComparing(Executable::toString))
                .orElseThrow(() -> new HarnessException("the port %s.%s takes %s arguments, but %d are given"
                        .formatted(
                                type.getSimpleName(),
                                name,
                                named.stream()
                                        .map(each -> String.valueOf(each.getParameterCount()))
                                        .distinct()
                                        .sorted()
                                        .collect(Collectors.joining(" or ")),
                                sample.size())));
        best.trySetAccessible();
        return best;
    }

    private static int fitness(Executable candidate, List<Object> sample) {
        Class<?>[] boxed = Arguments.boxed(candidate.getParameterTypes());
        return IntStream.range(0, boxed.length)
                .map(i -> boxed[i].isInstance(sample.get(i))
                        ? 3
                        : Arguments.convert(sample.get(i), boxed[i]) == null ? -100 : boxed[i] == Double.class ? 2 : 1)
                .sum();
    }

    @Override
    public @Nullable Object call(List<Object> input) throws ReflectiveOperationException {
        Object[] arguments = Arguments.fit(input, types, shape.method);
        if (factory == null && !shape.generator) return invoke(method, null, arguments);
        Object made = factory == null ? null : invoke(factory, null, Arrays.copyOf(arguments, shape.split));
        Object[] rest = Arrays.copyOfRange(arguments, shape.split, arguments.length);
        Callable<@Nullable Object> next = () -> invoke(method, made, rest);
        return shape.generator ? next : invoke(method, made, rest);
    }

    private static @Nullable Object invoke(Executable code, @Nullable Object receiver, Object[] arguments)
            throws ReflectiveOperationException {
        return code instanceof Method named
                ? named.invoke(receiver, arguments)
                : ((Constructor<?>) code).newInstance(arguments);
    }

    @Override
    public String source(List<Object> input) {
        Object[] arguments = Arguments.fit(input, types, shape.method);
        String receiver =
                owner.getName().substring(owner.getName().lastIndexOf('.') + 1).replace('$', '.');
        if (factory != null) {
            receiver = (factory instanceof Constructor ? "new " + receiver : receiver + "." + shape.factory)
                    + Arguments.source(Arrays.copyOf(arguments, shape.split));
        }
        return receiver + "." + shape.method
                + Arguments.source(Arrays.copyOfRange(arguments, shape.split, arguments.length));
    }

    @Override
    public Port copy(UnaryOperator<ClassLoader> loader) {
        try {
            return new MethodPort(
                    Class.forName(
                            owner.getName(),
                            false,
                            loader.apply(Objects.requireNonNullElse(
                                    owner.getClassLoader(), ClassLoader.getPlatformClassLoader()))),
                    shape);
        } catch (ClassNotFoundException | LinkageError e) {
            throw new HarnessException("its classes cannot be loaded twice: " + e, e);
        }
    }
}
