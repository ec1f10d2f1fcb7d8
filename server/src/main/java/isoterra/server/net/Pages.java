package isoterra.server.net;

import java.nio.file.Path;

/** Answers HTTP requests that are not WebSocket upgrades. */
@FunctionalInterface
public interface Pages {
    /** The answer for a request target as the client wrote it, with its escapes and query string. */
    Page get(String target);

    /** One response. */
    sealed interface Page {}

    /** A line of plain text. */
    record Text(int status, String line) implements Page {}

    /** A file, sent with status 200. */
    record File(Path path, String contentType) implements Page {}
}
