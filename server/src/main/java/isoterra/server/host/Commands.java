package isoterra.server.host;

import isoterra.server.bytes.Text;
import isoterra.server.host.Command.Entry;
import isoterra.server.host.Command.Level;
import isoterra.server.protocol.Protocol;
import isoterra.sim.block.Block;
import isoterra.sim.body.Body;
import isoterra.sim.item.Item;
import isoterra.sim.item.Items;
import isoterra.sim.rules.Rules;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commands that a host runs, for players and for the console. */
public final class Commands {
    private static final List<Entry> ENTRIES = Stream.of(
                    List.of(
                            new Entry("help", "", "lists the commands", Level.ANYONE, Commands::help),
                            new Entry("list", "", "names the players", Level.ANYONE, Commands::list)),
                    PlayCommands.ENTRIES,
                    SurvivalCommands.ENTRIES,
                    List.of(LocateCommand.ENTRY),
                    AdminCommands.ENTRIES)
            .flatMap(List::stream)
            .toList();

    private final Realm realm;
    private final Body spawn;
    private final Executor nextTick;

    Commands(Realm realm, Body spawn, Executor nextTick) {
        this.realm = realm;
        this.spawn = spawn;
        this.nextTick = nextTick;
    }

    /** All that a world with these rules has, for completion. */
    public static List<Command> under(Rules rules) {
        return ENTRIES.stream()
                .map(Entry::command)
                .filter(command -> rules == Rules.NATIVE || command.level() != Level.ADMIN)
                .toList();
    }

    /** The words that may follow a command, but for players' names. */
    public static List<String> completions(String command, Rules rules) {
        return switch (command) {
            case "give" -> Items.offered(rules).stream().map(Item::name).toList();
            case "place" -> Items.placeable(rules).stream().map(Block::name).toList();
            case "time" -> List.of("day", "night");
            case "mode" -> List.of("survival", "creative");
            case "allowlist", "pvp", "spawning" -> List.of("on", "off");
            default -> List.of();
        };
    }

    /** Runs a line, with or without its slash, for a player or, with null, for the console; false if it fails. */
    boolean run(String line, @Nullable Player caller, Consumer<String> answers) {
        String plain = Text.plain(line.replace('\uFEFF', ' '), Protocol.MAX_NOTICE_LENGTH);
        List<String> words = List.of(plain.strip().replaceFirst("^/\\s*", "").split("\\s+", -1));
        String name = words.get(0).toLowerCase(Locale.ROOT);
        Entry entry = ENTRIES.stream()
                .filter(each -> each.command().name().equals(name))
                .filter(each -> under(realm.settings.rules()).contains(each.command()))
                .findFirst()
                .orElse(null);
        if (entry == null) {
            answers.accept("There is no command /" + name + "; /help lists them.");
        } else if (!mayRun(caller, entry.command())) {
            answers.accept("Only an operator can use /" + name + ".");
        } else {
            try {
                List<String> arguments = words.subList(1, words.size());
                entry.action()
                        .accept(new CommandCall(realm, spawn, nextTick, caller, entry.command(), arguments, answers));
                return true;
            } catch (CommandCall.Failure failure) {
                answers.accept(String.valueOf(failure.getMessage()));
            }
        }
        return false;
    }

    private static boolean mayRun(@Nullable Player caller, Command command) {
        return caller == null || command.level() == Level.ANYONE || caller.isOperator();
    }

    private static void help(CommandCall call) {
        for (Command command : under(call.realm().settings.rules())) {
            if (mayRun(call.caller(), command)) call.answer(command.usage() + ": " + command.summary());
        }
    }

    private static void list(CommandCall call) {
        List<String> names = call.realm().company.names();
        call.answer(names.isEmpty() ? "Nobody is here." : names.size() + " here: " + String.join(", ", names));
    }
}
