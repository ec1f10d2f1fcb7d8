package isoterra.harness.port;

import isoterra.harness.value.HarnessException;
import isoterra.harness.value.Values;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Fits inputs to a port's parameter types. A value that would change on the way is an error, never a difference. */
final class Arguments {
    private Arguments() {}

    static Class<?>[] boxed(Class<?>[] types) {
        return MethodType.methodType(void.class, types).wrap().parameterArray();
    }

    static Object[] fit(List<Object> input, Class<?>[] boxedTypes, String port) {
        if (input.size() != boxedTypes.length) {
            throw new HarnessException("the port " + port + " takes " + boxedTypes.length + " arguments, but "
                    + input.size() + " are given");
        }
        Object[] arguments = new Object[boxedTypes.length];
        for (int i = 0; i < arguments.length; i++) {
            Object value = convert(input.get(i), boxedTypes[i]);
            if (value == null) {
                throw new HarnessException(
                        "parameter %d of the port %s has the type %s, which cannot hold %s; check that argument's type and range"
                                .formatted(
                                        i + 1,
                                        port,
                                        MethodType.methodType(boxedTypes[i])
                                                .unwrap()
                                                .returnType()
                                                .getSimpleName(),
                                        Values.show(input.get(i))));
            }
            arguments[i] = value;
        }
        return arguments;
    }

    static @Nullable Object convert(Object value, Class<?> type) {
        if (type.isInstance(value)) return value;
        if (value instanceof BigInteger big)
            return type == Long.class && big.bitLength() <= Long.SIZE ? big.longValue() : null;
        if (!(value instanceof Number number)) return null;
        Number fitted;
        if (type == Double.class) fitted = number.doubleValue();
        else if (type == Float.class) fitted = number.floatValue();
        else if (type == Long.class) fitted = number.longValue();
        else if (type == Integer.class) fitted = number.intValue();
        else if (type == Short.class) fitted = number.shortValue();
        else if (type == Byte.class) fitted = number.byteValue();
        else return null;
        return Double.compare(fitted.doubleValue(), number.doubleValue()) == 0 ? fitted : null;
    }

    /** Returns the arguments as Java literals, in brackets. */
    static String source(Object[] arguments) {
        StringJoiner list = new StringJoiner(", ", "(", ")");
        for (Object value : arguments) {
            if (value instanceof Double real && !Double.isFinite(real)) {
                list.add(
                        real.isNaN()
                                ? "Double.NaN"
                                : real > 0 ? "Double.POSITIVE_INFINITY" : "Double.NEGATIVE_INFINITY");
            } else if (value instanceof Double) {
                String text = Values.show(value);
                list.add(text.contains(".") ? text : text + ".0");
            } else if (value instanceof BigInteger || value instanceof BigDecimal) {
                list.add("new " + value.getClass().getName() + "(\"" + value + "\")");
            } else if (value instanceof Float || value instanceof Long) {
                list.add(value + (value instanceof Long ? "L" : "f"));
            } else {
                list.add((value instanceof Byte ? "(byte) " : value instanceof Short ? "(short) " : "")
                        + Values.show(value));
            }
        }
        return list.toString();
    }
}
