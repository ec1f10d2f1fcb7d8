package isoterra.server.net;

import java.net.InetSocketAddress;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A host name or IP address, without brackets, and a TCP port. */
public record Address(String host, int port) {
    public static final int DEFAULT_PORT = 8080;

    private static final Pattern FORM = Pattern.compile(
            "(?i)(?:(?:ws|http)://)?(?:\\[(?<six>[0-9a-f:.]+)]|(?<name>[\\w.-]+))(?::(?<port>\\d{1,5}))?/?");
    private static final Pattern BARE_IPV6 = Pattern.compile("(?i)[0-9a-f]*:[0-9a-f]*:[0-9a-f:.]*");

    /**
     * Reads {@code HOST[:PORT]} as a player types it.
     *
     * @throws IllegalArgumentException with a message for the player
     */
    public static Address parse(String typed) {
        String text = typed.strip();
        if (BARE_IPV6.matcher(text).matches()) return new Address(text, DEFAULT_PORT);
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not an address; write HOST or HOST:PORT");
        }
        int port = parts.group("port") == null ? DEFAULT_PORT : Integer.parseInt(parts.group("port"));
        if (port < 1 || port > 65_535) throw new IllegalArgumentException("port " + port + " is not from 1 to 65535");
        return new Address(parts.group(parts.group("six") == null ? "name" : "six"), port);
    }

    static Address of(InetSocketAddress socket) {
        return new Address(socket.getHostString(), socket.getPort());
    }

    @Override
    public String toString() {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
