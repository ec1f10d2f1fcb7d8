package isoterra.cli.serve;

import isoterra.server.host.Host;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;

/** Passes typed lines to the host as commands. The end of the input, as under a service manager, stops nothing. */
final class Console {
    private Console() {}

    static void start(InputStream input, Host host, Consumer<String> log) {
        Thread thread = new Thread(() -> read(input, host, log), "console");
        thread.setDaemon(true);
        thread.start();
    }

    private static void read(InputStream input, Host host, Consumer<String> log) {
        BufferedReader lines = new BufferedReader(new InputStreamReader(input, StandardCharsets.UTF_8));
        try {
            for (String line; (line = lines.readLine()) != null; ) {
                if (!line.isBlank()) host.command(line, log);
            }
        } catch (IOException e) {
            log.accept("The console cannot be read: " + e.getMessage());
        }
    }
}
