package isoterra.client.game;

import isoterra.client.settings.Settings;
import isoterra.server.avatar.Items;
import isoterra.server.host.Command;
import isoterra.server.host.Commands;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** The commands that concern this player's screen alone, and completion for these and the host's. */
public final class ClientCommands {
    private static final List<Command> OWN = List.of(
            own("give", "ITEM", "puts an item in your hand"),
            own("slot", "1..9", "chooses a hotbar slot"),
            own("rd", "[2..50]", "sets the view distance in chunks"),
            own("renderdistance", "[2..50]", "is the same as /rd"),
            own("fov", "[30..110]", "sets the field of view"),
            own("metrics", "[0..2]", "shows nothing, figures or graphs"),
            own("lang", "en", "names the language"));

    private final Session session;
    private final Settings settings;

    ClientCommands(Session session, Settings settings) {
        this.session = session;
        this.settings = settings;
    }

    private static Command own(String name, String arguments, String summary) {
        return new Command(name, arguments, summary, Command.Level.ANYONE);
    }

    /** Runs a line that begins with a slash, and returns false if the host should see it too, or instead. */
    boolean run(String line) {
        String[] words = line.substring(1).strip().toLowerCase(Locale.ROOT).split("\\s+", 2);
        String rest = words.length > 1 ? words[1] : "";
        switch (words[0]) {
            case "give" -> give(rest);
            case "slot" ->
                set(
                        rest,
                        "The slot",
                        new Settings.Range(1, 9),
                        session.hotbar.selected() + 1,
                        slot -> session.hotbar.select(slot - 1));
            case "rd", "renderdistance" ->
                set(
                        rest,
                        "The view distance",
                        Settings.VIEW_DISTANCE,
                        settings.viewDistanceChunks,
                        chunks -> settings.viewDistanceChunks = chunks);
            case "fov" ->
                set(
                        rest,
                        "The field of view",
                        Settings.FIELD_OF_VIEW,
                        settings.fieldOfViewDegrees,
                        degrees -> settings.fieldOfViewDegrees = degrees);
            case "metrics" ->
                set(
                        rest,
                        "The level of metrics",
                        new Settings.Range(0, 2),
                        session.view.metrics,
                        level -> session.view.metrics = level);
            case "lang" -> session.tell("English is the only language.");
            case "help" -> {
                OWN.forEach(command -> session.tell(command.usage() + ": " + command.summary()));
                return false;
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void give(String name) {
        // A count is allowed and means nothing: no item runs out.
        int item = ItemNames.find(name.replaceFirst("\\s+\\d+$", ""), session.rules);
        if (item != Items.NOTHING) session.hotbar.pick(item);
        else
            session.tell(
                    name.isEmpty()
                            ? "Usage: /give ITEM"
                            : "There is no item '" + name + "' here; Tab completes names.");
    }

    private void set(String typed, String what, Settings.Range range, int current, IntConsumer setter) {
        if (!typed.matches("|[-+]?\\d+(\\.\\d*)?")) {
            session.tell(what + " is a number from " + range.min() + " to " + range.max() + ", not '" + typed + "'.");
            return;
        }
        int value = typed.isEmpty() ? current : range.clamp(Double.parseDouble(typed));
        setter.accept(value);
        session.tell(what + " is " + value + ".");
    }

    /** The commands that a line could still become. */
    public List<Command> matching(String line) {
        String lower = line.toLowerCase(Locale.ROOT);
        return Stream.concat(OWN.stream(), Commands.under(session.rules).stream())
                .filter(command ->
                        line.startsWith("/") && ("/" + command.name() + " ").startsWith(lower.replaceFirst(" .*", " ")))
                .sorted((a, b) -> a.name().compareTo(b.name()))
                .toList();
    }

    /** The line with its last word completed, in each way that it can be. */
    public List<String> completions(String line) {
        int start = line.lastIndexOf(' ') + 1;
        String head = line.substring(0, start);
        String word = line.substring(start);
        return candidates(line, head.toLowerCase(Locale.ROOT))
                .filter(candidate -> candidate.regionMatches(true, 0, word, 0, word.length()))
                .sorted()
                .map(candidate -> head + candidate)
                .toList();
    }

    private Stream<String> candidates(String line, String head) {
        if (head.isEmpty() && line.startsWith("/"))
            return matching(line).stream().map(command -> "/" + command.name());
        if (head.equals("/give ") || head.equals("/place "))
            return ItemNames.offered(session.rules).stream().map(ItemNames::of);
        if (head.equals("/time ")) return Stream.of("day", "night");
        return session.connection.otherNames().stream();
    }
}
