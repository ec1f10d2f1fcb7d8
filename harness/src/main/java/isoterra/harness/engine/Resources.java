package isoterra.harness.engine;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Internal. The JavaScript and HTML that the harness carries. */
public final class Resources {
    private Resources() {}

    /** Returns the text of one file. */
    public static String text(String name) {
        try (InputStream in = Resources.class.getResourceAsStream("/isoterra/harness/" + name)) {
            return new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
