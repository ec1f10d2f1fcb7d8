package isoterra.cli.check;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import isoterra.cli.CannotRun;
import isoterra.harness.input.Domain;
import isoterra.harness.input.Domains;
import isoterra.harness.value.HarnessException;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values of {@code --arg} and {@code --input}. */
final class ArgumentTypes {
    private static final String NUMBER = "\\s*([-+]?(?:\\d+(?:\\.\\d+)?|\\.\\d+)(?:[eE][-+]?\\d{1,3})?)\\s*";
    private static final Pattern TYPE =
            Pattern.compile("\\s*(\\w+)\\s*(?::" + NUMBER + "\\.\\.(?!\\.)" + NUMBER + ")?");

    private ArgumentTypes() {}

    static Domain domain(String text) {
        Matcher parts = TYPE.matcher(text);
        if (!parts.matches())
            throw new CannotRun("'" + text + "' is not TYPE:MIN..MAX, such as double:-1e6..1e6 or int:0..255");
        boolean all = parts.group(2) == null;
        try {
            return switch (parts.group(1).toLowerCase(Locale.ROOT)) {
                case "double" ->
                    all
                            ? Domains.anyDouble()
                            : Domains.doubles(Double.parseDouble(parts.group(2)), Double.parseDouble(parts.group(3)));
                case "int" ->
                    all
                            ? Domains.anyInt()
                            : Domains.ints(
                                    whole(parts, 2).intValueExact(),
                                    whole(parts, 3).intValueExact());
                case "long" ->
                    all
                            ? Domains.longs(-(1L << 53), 1L << 53)
                            : Domains.longs(
                                    whole(parts, 2).longValueExact(),
                                    whole(parts, 3).longValueExact());
                case "bigint" -> all ? Domains.bigints() : Domains.bigints(whole(parts, 2), whole(parts, 3));
                case "string" ->
                    all
                            ? Domains.strings()
                            : Domains.strings(
                                    whole(parts, 2).intValueExact(),
                                    whole(parts, 3).intValueExact());
                case "boolean" -> {
                    if (!all) throw new HarnessException("a boolean has no range");
                    yield Domains.booleans();
                }
                default -> throw new HarnessException("the types are double, int, long, bigint, string and boolean");
            };
        } catch (ArithmeticException e) {
            throw new CannotRun("'" + text + "': both ends must be whole numbers that the type can hold", e);
        } catch (HarnessException e) {
            throw new CannotRun("'" + text + "': " + e.getMessage(), e);
        }
    }

    private static BigInteger whole(Matcher parts, int group) {
        return new BigDecimal(parts.group(group)).toBigIntegerExact();
    }

    /** Reads arguments as a report prints them: separated by commas, with strings in double quotes. */
    static Object[] input(String text, List<Domain> domains) {
        List<String> words = new ArrayList<>();
        try (JsonParser parser = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .build()
                .createParser("[" + text + "]")) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue()) words.add(parser.getText());
            }
        } catch (IOException e) {
            throw new CannotRun("--input takes values separated by commas, such as '1.5, -2, \"seed\"'", e);
        }
        if (words.size() != domains.size())
            throw new CannotRun(
                    "--input has " + words.size() + " values, but there are " + domains.size() + " arguments");
        Object[] values = new Object[words.size()];
        for (int i = 0; i < values.length; i++) values[i] = domains.get(i).parse(words.get(i));
        return values;
    }
}
