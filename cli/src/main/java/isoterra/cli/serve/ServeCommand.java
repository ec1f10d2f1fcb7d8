package isoterra.cli.serve;

import isoterra.cli.CannotRun;
import isoterra.cli.Exit;
import isoterra.gen.terrain.Terrain;
import isoterra.gen.terrain.Terrains;
import isoterra.server.craft.CraftServer;
import isoterra.server.host.HostSettings;
import isoterra.server.host.NativeServer;
import isoterra.server.net.Address;
import isoterra.server.net.JoinAddresses;
import isoterra.server.store.WorldFile;
import isoterra.server.store.WorldInfo;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code isoterra serve}. */
@Command(
        name = "serve",
        description = "Run a dedicated server. It creates its folder, and saves on SIGINT and SIGTERM.",
        sortOptions = false)
public final class ServeCommand implements Callable<Integer> {
    private static final List<String> NATIVE_ONLY =
            List.of("--terrain", "--seed", "--mode", "--pvp", "--max-players", "--run", "--record");

    /** A quarter of what {@code replay} reads. */
    private static final int MAX_RECORDING_BYTES = 64 << 20;

    @Spec
    CommandSpec spec;

    @Option(names = "--craft", description = "Serve a Craft Survival world, to its clients and to ours.")
    boolean craft;

    @Option(names = "--bind", paramLabel = "ADDRESS", description = "The address to listen on. Default: all.")
    String bind = "0.0.0.0";

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The TCP port; 0 takes any free one. Default: $PORT, or 8080.")
    @Nullable
    Integer port;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The world's folder. Default: $CRAFT_DATA, or 'world'; with --craft, the working directory.")
    @Nullable
    Path data;

    @Option(
            names = "--static",
            paramLabel = "DIR",
            description = "With --craft: a folder to serve over HTTP, such as the browser client. Default: $STATIC.")
    @Nullable
    Path staticFiles;

    @Option(names = "--terrain", paramLabel = "T", description = "The terrain of a new world. Default: wilds.")
    @Nullable
    String terrainName;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The seed of a new world: a number or any text. Default: a random one.")
    @Nullable
    String seed;

    @Option(
            names = "--mode",
            paramLabel = "survival|creative",
            description = "How newcomers start. The world remembers it. Default: survival.")
    @Nullable
    String mode;

    @Option(
            names = "--pvp",
            paramLabel = "on|off",
            description = "Whether players can hurt each other. The world remembers it. Default: on.")
    @Nullable
    String pvp;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "On stopping, write the game's first 64 MiB to a new file, for 'isoterra replay'.")
    @Nullable
    Path recording;

    @Option(names = "--max-players", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    int maxPlayers = HostSettings.MAX_PLAYERS;

    @Option(
            names = "--run",
            paramLabel = "COMMAND",
            description = "A console command to run before anybody joins, such as 'op Ada'. Repeat it for more.")
    List<String> commands = new ArrayList<>();

    /** Craft Survival starts its server with {@code --server} among its options; that is {@code serve --craft}. */
    public static String[] expandAlias(String... args) {
        List<String> words = new ArrayList<>(List.of(args));
        if (args.length > 0 && args[0].startsWith("-") && words.remove("--server")) {
            words.addAll(0, List.of("serve", "--craft"));
        }
        return words.toArray(String[]::new);
    }

    @Override
    public Integer call() throws IOException, InterruptedException, ReflectiveOperationException {
        Address address = new Address(bind.replaceAll("^\\[|]$", ""), port());
        try (Signals signals = new Signals();
                ServerLog log = new ServerLog(spec.commandLine().getErr())) {
            if (craft) serveCraft(address, log, signals);
            else serveNative(address, log, signals);
            log.accept("Saved and stopped.");
        }
        return Exit.OK;
    }

    private void serveCraft(Address address, ServerLog log, Signals signals) throws IOException, InterruptedException {
        for (String option : NATIVE_ONLY) {
            if (spec.commandLine().getParseResult().hasMatchedOption(option)) {
                throw new CannotRun(option + " is for native worlds, and does not go with --craft");
            }
        }
        Path folder = folder(".");
        Path pages = staticFiles != null
                ? staticFiles
                : variable("STATIC").map(Path::of).orElse(null);
        try (CraftServer server = CraftServer.start(new CraftServer.Options(address, folder, pages, log))) {
            announce("a Craft Survival world", folder, new Address(address.host(), server.port()));
            signals.then(server);
            server.await();
        }
    }

    private void serveNative(Address address, ServerLog log, Signals signals) throws IOException {
        if (staticFiles != null) throw new CannotRun("--static goes with --craft; a native world has no web pages");
        if (maxPlayers < 1 || maxPlayers > 4000) throw new CannotRun("--max-players must be from 1 to 4000");
        Path folder = folder("world");
        NativeServer.NewWorld ifNew = newWorld(folder);
        List<String> setUp = new ArrayList<>();
        if (mode != null) setUp.add(choice("mode", mode, "survival", "creative"));
        if (pvp != null) setUp.add(choice("pvp", pvp, "on", "off"));
        setUp.addAll(commands);
        if (recording != null) requireNewFile(recording);
        HostSettings settings =
                HostSettings.standard(maxPlayers, log).recording(recording == null ? 0 : MAX_RECORDING_BYTES);
        try (NativeServer server = NativeServer.open(folder, ifNew, settings)) {
            log.copyTo(folder.resolve("logs"));
            for (String command : setUp) {
                // A misspelt 'allowlist on' must not leave the world open to all.
                if (!server.host().commandNow(command, log)) throw new CannotRun("--run '" + command + "' failed");
            }
            int boundPort = server.start().listen(address);
            announce(server.info().ground(), folder, new Address(address.host(), boundPort));
            signals.then(server);
            Console.start(System.in, server.host(), log);
            try {
                server.await();
            } finally {
                // The recording of a server that has failed is the one most wanted.
                if (recording != null)
                    Files.write(
                            recording,
                            server.host().recording("A game on " + server.info().ground() + "."));
            }
        }
    }

    /** The console command that an option stands for. */
    private static String choice(String option, String value, String one, String other) {
        if (value.equals(one) || value.equals(other)) return option + " " + value;
        throw new CannotRun("--" + option + " is '" + value + "', not " + one + " or " + other);
    }

    /** Asked before the game, since afterwards the recording would be lost. */
    private static void requireNewFile(Path file) {
        Path parent = file.toAbsolutePath().getParent();
        if (Files.exists(file)) throw new CannotRun("--record will not overwrite " + file);
        if (parent == null || !Files.isDirectory(parent) || !Files.isWritable(parent)) {
            throw new CannotRun("--record cannot write into the folder of " + file);
        }
    }

    /** Refuses a terrain or seed that contradicts the world in the folder, since ignoring it would mislead. */
    private NativeServer.NewWorld newWorld(Path folder) throws IOException {
        WorldInfo existing = WorldFile.existsIn(folder) ? WorldFile.readInfo(folder) : null;
        String name = terrainName != null
                ? terrainName
                : existing != null ? existing.terrain() : NativeServer.NewWorld.DEFAULT_TERRAIN;
        long otherwise = existing != null ? existing.seed() : new SecureRandom().nextLong();
        Terrain terrain;
        try {
            terrain = Terrains.named(name, seed != null ? Terrains.parseSeed(seed) : otherwise);
        } catch (IllegalArgumentException e) {
            throw new CannotRun(e.getMessage(), e);
        }
        if (existing != null && !(existing.terrain().equals(terrain.name()) && existing.seed() == terrain.seed())) {
            throw new CannotRun(folder + " holds a world of " + existing.ground()
                    + ". Leave out --terrain and --seed, or choose another folder with --data");
        }
        Path last = folder.getFileName();
        return new NativeServer.NewWorld(last == null ? "world" : last.toString(), terrain);
    }

    private void announce(String what, Path folder, Address bound) {
        PrintWriter out = spec.commandLine().getOut();
        out.println("Serving " + folder + " (" + what + ") on " + bound);
        for (Address address : JoinAddresses.of(bound)) out.println("Join with: isoterra play --host " + address);
        out.println(craft ? "Ctrl-C saves and stops." : "Type 'help' for commands; 'stop' or Ctrl-C saves and stops.");
        out.flush();
    }

    private Path folder(String otherwise) {
        Path folder = data != null ? data : Path.of(variable("CRAFT_DATA").orElse(otherwise));
        return folder.toAbsolutePath().normalize();
    }

    private int port() {
        String text =
                port != null ? port.toString() : variable("PORT").orElse("8080").strip();
        if (!text.matches("\\d{1,5}") || Integer.parseInt(text) > 65_535) {
            throw new CannotRun(
                    (port != null ? "--port" : "PORT") + " is '" + text + "', not a number from 0 to 65535");
        }
        return Integer.parseInt(text);
    }

    private static Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isBlank());
    }
}
