package isoterra.cli;

import isoterra.cli.backup.BackupCommand;
import isoterra.cli.backup.ExportCommand;
import isoterra.cli.backup.ImportCommand;
import isoterra.cli.backup.RepairCommand;
import isoterra.cli.backup.RestoreCommand;
import isoterra.cli.check.AuditCommand;
import isoterra.cli.check.CheckCommand;
import isoterra.cli.check.CheckProcess;
import isoterra.cli.common.CannotRun;
import isoterra.cli.common.Exit;
import isoterra.cli.common.Terminal;
import isoterra.cli.gate.GateCommand;
import isoterra.cli.play.PlayCommand;
import isoterra.cli.replay.ReplayCommand;
import isoterra.cli.serve.ServeCommand;
import isoterra.cli.terrain.DumpCommand;
import isoterra.cli.terrain.HashCommand;
import isoterra.cli.terrain.MapCommand;
import isoterra.cli.web.WebCommand;
import isoterra.server.folder.DamagedWorld;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code isoterra} command. */
@Command(
        name = "isoterra",
        description = "A determinism gate for JavaScript-to-Java ports, and a voxel game built on it.",
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:Success, or no difference found",
            "1:A difference",
            "2:Bad usage, or could not run",
            "3:The reference is not portable"
        })
public final class Main {
    private static final List<Class<?>> SUBCOMMANDS = List.of(
            GateCommand.class,
            DumpCommand.class,
            HashCommand.class,
            MapCommand.class,
            CheckCommand.class,
            AuditCommand.class,
            ReplayCommand.class,
            ServeCommand.class,
            WebCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            RepairCommand.class,
            ExportCommand.class,
            ImportCommand.class,
            PlayCommand.class);

    private static final Set<String> NEED_THE_HARNESS = Set.of("gate", "check", "audit");
    private static final String GRAALJS = "/org/graalvm/polyglot/Engine.class";

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    public static void main(String[] args) {
        if (CheckProcess.isThisProcess()) CheckProcess.executeAndHalt(commandLine(), args);
        // No option has one of these types, and picocli would load them all for its converters.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        // Not System.out, which would hide a full disk or a closed pipe from checkError.
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), true, Terminal.charset());
        // Reading the options of every command would hold up the game's start.
        boolean plays = args.length > 0 && args[0].equals("play");
        int status = commandLine(plays ? List.of(PlayCommand.class) : SUBCOMMANDS)
                .setOut(out)
                .execute(ServeCommand.expandAlias(args));
        out.flush();
        System.exit(status);
    }

    /** The command with its error handling; tests set its output streams and execute it. */
    public static CommandLine commandLine() {
        return commandLine(SUBCOMMANDS);
    }

    private static CommandLine commandLine(List<Class<?>> subcommands) {
        CommandLine command = new CommandLine(new Main());
        subcommands.forEach(command::addSubcommand);
        command.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionStrategy(Main::run)
                .setParameterExceptionHandler((e, args) -> badUsage(e))
                .setExecutionExceptionHandler((e, failed, parsed) -> couldNotRun(e, failed));
        command.getCommandSpec().version("isoterra " + Main.class.getPackage().getImplementationVersion());
        return command;
    }

    private static int run(ParseResult parsed) {
        List<CommandLine> commands = parsed.asCommandLineList();
        CommandLine command = commands.get(commands.size() - 1);
        for (String argument : parsed.originalArgs()) {
            // Java puts this character for bytes that it cannot decode, so two seeds or two folders would become one.
            if (argument.indexOf('\uFFFD') < 0) continue;
            throw new ParameterException(
                    command,
                    "'" + argument + "' is not text in this locale's encoding (" + System.getProperty("native.encoding")
                            + "). Type it as UTF-8, and run with LC_ALL=C.UTF-8.");
        }
        if (NEED_THE_HARNESS.contains(command.getCommandName()) && Main.class.getResource(GRAALJS) == null) {
            throw new ParameterException(
                    command, "this download holds only the game and its server. The full one has this command.");
        }
        try {
            return new CommandLine.RunLast().execute(parsed);
        } catch (OutOfMemoryError e) {
            return couldNotRun(e, command);
        }
    }

    private static int badUsage(ParameterException e) {
        CommandLine command = e.getCommandLine();
        String name = command.getCommandSpec().qualifiedName();
        command.getErr().println(name + ": " + e.getMessage());
        UnmatchedArgumentException.printSuggestions(e, command.getErr());
        command.getErr().println("Run '" + name + " --help' for usage.");
        return Exit.COULD_NOT_RUN;
    }

    private static int couldNotRun(Throwable e, CommandLine command) {
        Throwable cause = e instanceof UncheckedIOException unchecked ? unchecked.getCause() : e;
        String prefix = command.getCommandSpec().qualifiedName() + ": ";
        if (!(cause instanceof CannotRun) && isOutOfMemory(e)) {
            command.getErr()
                    .println(prefix + "out of memory, with a heap of "
                            + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB. Give Java more, as in ISOTERRA_JAVA_OPTS=-Xmx4g.");
        } else if (cause instanceof DamagedWorld) {
            command.getErr()
                    .println(
                            prefix + cause.getMessage() + " With --data and the world's folder, 'isoterra repair' keeps"
                                    + " all that is sound, and 'isoterra restore' goes back to a backup.");
        } else if (cause instanceof NoSuchFileException missing) {
            command.getErr().println(prefix + "no such file or folder: " + missing.getFile());
        } else if (cause instanceof AccessDeniedException denied) {
            command.getErr().println(prefix + "permission denied: " + denied.getFile());
        } else if (cause instanceof CannotRun || cause instanceof IOException) {
            command.getErr().println(prefix + cause.getMessage());
        } else {
            command.getErr().println(prefix + "internal error; please report it with the lines below.");
            e.printStackTrace(command.getErr());
        }
        return Exit.COULD_NOT_RUN;
    }

    private static boolean isOutOfMemory(Throwable e) {
        return Stream.iterate(e, Objects::nonNull, Throwable::getCause)
                .limit(16)
                .anyMatch(OutOfMemoryError.class::isInstance);
    }
}
