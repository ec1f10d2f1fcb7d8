package isoterra.server.craft.save;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Reads a file that holds one JSON object, member by member, so that a large one needs no tree. */
final class JsonFile {
    static final ObjectMapper MAPPER = new ObjectMapper();

    private JsonFile() {}

    /** Reads one member, with the parser on the first token of its value. It must consume the value. */
    interface MemberReader {
        void read(String key, JsonParser value) throws IOException;
    }

    static void read(Path file, MemberReader reader) throws IOException {
        try (InputStream in = Files.newInputStream(file);
                JsonParser parser = MAPPER.createParser(in)) {
            parser.nextToken();
            members(parser, reader);
            if (parser.nextToken() != null) throw new JsonParseException(parser, "there is more after the object");
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String where = at == null ? "" : " (line " + at.getLineNr() + ", column " + at.getColumnNr() + ")";
            throw new DamagedFile(
                    file, e.getOriginalMessage().replaceAll("(?s) \\(start marker.*|\\p{Cntrl}", "") + where);
        } catch (CharConversionException e) {
            throw new DamagedFile(file, "it is not text");
        }
    }

    static void members(JsonParser parser, MemberReader reader) throws IOException {
        if (!parser.isExpectedStartObjectToken()) throw new JsonParseException(parser, "an object was expected");
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            parser.nextToken();
            reader.read(key, parser);
        }
    }

    /** The object at the parser, as a tree. */
    static JsonNode object(JsonParser parser) throws IOException {
        if (!parser.isExpectedStartObjectToken()) throw new JsonParseException(parser, "an object was expected");
        return MAPPER.readTree(parser);
    }

    /** A member that is a number in the range of {@code f32}, or {@code fallback} if it is missing or null. */
    static double number(JsonParser parser, JsonNode object, String key, double fallback) throws IOException {
        if (!object.hasNonNull(key)) return fallback;
        JsonNode value = object.get(key);
        if (!value.isNumber() || !Float.isFinite((float) value.doubleValue())) {
            throw new JsonParseException(parser, "'" + key + "' is not a number in range");
        }
        return value.doubleValue();
    }

    /** Nine significant digits, as the original writes them: enough to bring back any {@code f32}. */
    static String digits(double value) {
        if (Double.compare(value, -0.0) == 0) return "-0.0";
        BigDecimal rounded = new BigDecimal(value).round(new MathContext(9)).stripTrailingZeros();
        return Math.abs(value) < 1e9 && rounded.scale() < 16
                ? rounded.toPlainString()
                : rounded.toString().toLowerCase(Locale.ROOT);
    }
}
