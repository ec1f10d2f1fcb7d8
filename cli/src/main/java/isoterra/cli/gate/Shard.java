package isoterra.cli.gate;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.TypeConversionException;

/** Part {@code index} of {@code count} of a sweep, counted from 1. The parts cover every row once between them. */
record Shard(int index, int count) {
    static final Shard WHOLE = new Shard(1, 1);

    private static final Pattern FORM = Pattern.compile("(\\d{1,6})/(\\d{1,6})");

    static Shard parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        if (parts.matches()) {
            Shard shard = new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
            if (shard.index >= 1 && shard.index <= shard.count) return shard;
        }
        throw new TypeConversionException("'" + text + "' is not I/N with I from 1 to N, such as 2/4");
    }

    boolean has(int row) {
        return Math.floorMod(row, count) == index - 1;
    }
}
