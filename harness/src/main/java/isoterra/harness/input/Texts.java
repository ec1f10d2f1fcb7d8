package isoterra.harness.input;

import isoterra.harness.value.HarnessException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Well-formed strings, as people type them for seeds. */
record Texts(int minLength, int maxLength) implements Domain {
    private static final int MAX_LENGTH = 100_000;
    private static final List<String> EDGES = List.of(
            "",
            "a",
            "0",
            "1",
            "-1",
            "seed",
            " ",
            "A",
            "007",
            "1.5",
            "1e3",
            "0x10",
            " 42 ",
            "null",
            "hello world",
            "2147483648",
            "9007199254740993",
            "\u00e9",
            "e\u0301",
            "\u0130",
            "\u4e16\u754c",
            "\ud83c\udf0d",
            "\uffff",
            "\0",
            "\n",
            "\u00a0");

    Texts {
        if (minLength < 0 || minLength > maxLength || maxLength > MAX_LENGTH) {
            throw new HarnessException("string lengths must be a range within 0.." + MAX_LENGTH);
        }
    }

    @Override
    public List<Object> edges() {
        List<Object> edges = new ArrayList<>();
        for (String edge : EDGES) {
            if (edge.length() <= maxLength) edges.add(padded(edge));
        }
        edges.add("z".repeat(maxLength));
        return edges;
    }

    @Override
    public Object uniform(SplittableRandom random) {
        return draw(random, ' ', '~');
    }

    @Override
    public Object biased(SplittableRandom random) {
        return switch (random.nextInt(6)) {
            case 0 -> new Choices(edges()).uniform(random);
            case 1 -> draw(random, '0', '9');
            case 2 -> draw(random, 'a', 'z');
            case 3 -> draw(random, 1, 0xff);
            case 4 -> draw(random, 0x100, 0xd7ff);
            default -> draw(random, 0x1f300, 0x1f64f);
        };
    }

    private String draw(SplittableRandom random, int first, int last) {
        int length = random.nextInt(minLength, random.nextInt(minLength, maxLength + 1) + 1);
        StringBuilder text = new StringBuilder();
        while (text.length() + Character.charCount(last) <= length)
            text.appendCodePoint(random.nextInt(first, last + 1));
        return padded(text.toString());
    }

    private String padded(String text) {
        return text + "a".repeat(Math.max(0, minLength - text.length()));
    }

    @Override
    public List<Object> simpler(Object value) {
        String text = (String) value;
        int[] points = text.codePoints().toArray();
        List<String> plainer = new ArrayList<>(List.of("", new String(points, 0, points.length / 2)));
        for (int i = 0; i < Math.min(points.length, 64); i++) {
            String before = new String(points, 0, i);
            String after = new String(points, i + 1, points.length - i - 1);
            plainer.addAll(List.of(before + after, before + "a" + after));
        }
        return plainer.stream()
                .filter(other -> other.length() >= minLength && !other.equals(text))
                .map(Object.class::cast)
                .toList();
    }

    @Override
    public Object parse(String text) {
        return text;
    }
}
