package isoterra.server.host;

import static isoterra.server.host.Command.Level.ADMIN;

import io.netty.util.NetUtil;
import isoterra.server.avatar.PlayerState;
import isoterra.server.host.Command.Entry;
import isoterra.server.store.Account;
import isoterra.sim.body.Controls;
import isoterra.sim.body.Gait;
import java.net.InetAddress;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Predicate;

/** The commands that run a server. */
final class AdminCommands {
    static final List<Entry> ENTRIES = List.of(
            new Entry("say", "TEXT", "writes to everyone, as the server", ADMIN, AdminCommands::say),
            new Entry("kick", "NAME [REASON]", "disconnects a player", ADMIN, AdminCommands::kick),
            new Entry("ban", "NAME [REASON]", "keeps a player out, under any name", ADMIN, AdminCommands::ban),
            new Entry("ban-address", "IP [REASON]", "keeps an address out", ADMIN, AdminCommands::banAddress),
            new Entry("unban", "NAME | IP", "lifts a ban", ADMIN, AdminCommands::unban),
            new Entry("op", "NAME", "makes a player an operator", ADMIN, AdminCommands::op),
            new Entry("deop", "NAME", "takes that back, with flying and speed", ADMIN, AdminCommands::deop),
            new Entry("allow", "NAME", "puts a name on the allow list", ADMIN, call -> allow(call, true)),
            new Entry("disallow", "NAME", "takes a name off it", ADMIN, call -> allow(call, false)),
            new Entry("allowlist", "on | off", "lets in only that list and operators", ADMIN, AdminCommands::allowList),
            new Entry("pvp", "[on | off]", "lets players hurt each other", ADMIN, AdminCommands::pvp),
            new Entry("mode", "[survival | creative]", "sets the mode of newcomers", ADMIN, AdminCommands::mode),
            new Entry("spawning", "[on | off]", "lets creatures appear by themselves", ADMIN, AdminCommands::spawning),
            new Entry("release", "NAME", "frees a name whose key is lost", ADMIN, AdminCommands::release),
            new Entry("lists", "", "shows operators, the allow list and bans", ADMIN, AdminCommands::lists),
            new Entry("status", "", "shows the tick, players, chunks and memory", ADMIN, AdminCommands::status),
            new Entry("backup", "", "copies the world while it runs", ADMIN, AdminCommands::backUp),
            new Entry("stop", "", "saves and stops the server", ADMIN, call -> call.realm().stopRequested = true));

    private static final String NO_REASON = "no reason was given.";

    private AdminCommands() {}

    private static void say(CommandCall call) {
        call.requireWords(1, Integer.MAX_VALUE);
        call.realm().company.chat("", "[Server] " + call.rest(0, ""));
    }

    private static void kick(CommandCall call) {
        Player player = call.namedPlayer();
        if (player.peer.isOwner()) throw new CommandCall.Failure("The host's own player cannot be kicked.");
        player.peer.refuse("You were kicked: " + call.rest(1, NO_REASON), false);
        call.answer("Kicked " + player.name() + ".");
    }

    private static void ban(CommandCall call) {
        change(call, account(call).withBan(call.rest(1, NO_REASON)), " is banned.");
    }

    private static void banAddress(CommandCall call) {
        call.requireWords(1, Integer.MAX_VALUE);
        String host = address(call);
        if (host.isEmpty()) throw new CommandCall.Failure("That is not an IP address; the log shows each player's.");
        call.realm().roster.banAddress(host, call.rest(1, NO_REASON));
        enforce(call, host + " is banned.");
    }

    private static void unban(CommandCall call) {
        call.requireWords(1, 1);
        Roster roster = call.realm().roster;
        String host = address(call);
        if (host.isEmpty()
                ? account(call).ban() == null
                : !roster.bannedAddresses().contains(host)) {
            throw new CommandCall.Failure(call.words().get(0) + " is not banned.");
        }
        if (host.isEmpty()) roster.put(account(call).withBan(null));
        else roster.banAddress(host, "");
        call.answer(call.words().get(0) + " is no longer banned.");
    }

    private static void op(CommandCall call) {
        call.requireWords(1, 1);
        Account account = account(call);
        String warning =
                account.key() == null ? " Nobody has that name yet: it goes to the first who joins as it." : "";
        change(call, account.withOperator(true), " is an operator." + warning);
    }

    private static void deop(CommandCall call) {
        call.requireWords(1, 1);
        Account account = account(call).withOperator(false);
        Player player = call.realm().company.named(account.name());
        boolean creative = call.realm().roster.startsCreative();
        if (player != null && player.isInWorld()) player.place(grounded(player.state(), creative));
        if (account.state() != null) account = account.withState(grounded(account.state(), creative));
        change(call, account, " is not an operator.");
    }

    private static PlayerState grounded(PlayerState state, boolean creative) {
        return state.withControls(state.controls().withSpeedTenths(Controls.NORMAL_SPEED))
                .withMode(creative, Gait.WALK);
    }

    private static void allow(CommandCall call, boolean allowed) {
        call.requireWords(1, 1);
        String hint = call.realm().roster.usesAllowList() ? "" : " The list is off; '/allowlist on' enforces it.";
        change(call, account(call).withAllowed(allowed), " is " + (allowed ? "on" : "off") + " the allow list." + hint);
    }

    private static void allowList(CommandCall call) {
        boolean on = call.either("on", "off");
        call.realm().roster.useAllowList(on);
        enforce(call, on ? "The allow list is on." : "The allow list is off.");
    }

    private static void pvp(CommandCall call) {
        Roster roster = call.realm().roster;
        if (!call.words().isEmpty()) roster.allowPvp(call.either("on", "off"));
        call.realm().applySettings();
        call.answer(roster.allowsPvp() ? "Players can hurt each other." : "Players cannot hurt each other.");
    }

    private static void spawning(CommandCall call) {
        Roster roster = call.realm().roster;
        if (!call.words().isEmpty()) roster.spawn(call.either("on", "off"));
        call.realm().applySettings();
        call.answer(roster.spawns() ? "Creatures appear by themselves." : "No creature appears by itself.");
    }

    private static void mode(CommandCall call) {
        Roster roster = call.realm().roster;
        if (!call.words().isEmpty()) roster.startCreative(call.either("creative", "survival"));
        call.answer("Newcomers start in " + (roster.startsCreative() ? "creative" : "survival") + " mode.");
    }

    private static void release(CommandCall call) {
        call.requireWords(1, 1);
        if (call.realm().company.named(call.name()) != null) throw new CommandCall.Failure(call.name() + " is here.");
        change(call, account(call).withKey(null).withOperator(false), " goes to the next player who joins as it.");
    }

    private static void lists(CommandCall call) {
        Roster roster = call.realm().roster;
        call.answer("Operators: " + names(roster, Account::operator));
        call.answer("Allow list (" + (roster.usesAllowList() ? "on" : "off") + "): " + names(roster, Account::allowed));
        call.answer("Banned: " + names(roster, account -> account.ban() != null));
        call.answer("Banned addresses: " + listed(roster.bannedAddresses()));
    }

    private static void status(CommandCall call) {
        Realm realm = call.realm();
        Runtime memory = Runtime.getRuntime();
        call.answer(
                "Tick " + realm.clock.tick() + ", " + realm.company.players().size() + " of "
                        + realm.settings.maxPlayers() + " players, "
                        + realm.world.cells().chunkCount() + " chunks simulated, "
                        + ((memory.totalMemory() - memory.freeMemory()) >> 20) + " of " + (memory.maxMemory() >> 20)
                        + " MB of heap.");
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback reports either outcome.
    private static void backUp(CommandCall call) {
        call.realm().company.players().forEach(Player::save);
        Executor host = call.nextTick();
        Runnable copy = () -> call.realm()
                .store
                .backUp()
                .whenCompleteAsync(
                        (folder, failure) -> call.answer(
                                failure == null
                                        ? "Backed up to " + folder
                                        : "The backup failed: " + failure.getMessage()),
                        host);
        // Not before this tick's changes are in the file.
        call.realm().afterCommit.add(() -> host.execute(copy));
    }

    private static Account account(CommandCall call) {
        return call.realm().roster.account(call.name());
    }

    /** The first word as peers' addresses are written; empty if it is not an IP address. */
    private static String address(CommandCall call) {
        InetAddress address =
                NetUtil.createInetAddressFromIpAddressString(call.words().get(0));
        return address == null ? "" : address.getHostAddress();
    }

    private static void change(CommandCall call, Account account, String outcome) {
        call.realm().roster.put(account);
        enforce(call, account.name() + outcome);
    }

    /** Answers, and disconnects whoever may no longer be here. */
    private static void enforce(CommandCall call, String answer) {
        call.answer(answer);
        for (Player player : call.realm().company.players()) {
            String objection = call.realm()
                    .roster
                    .objectionTo(player.hello, player.peer.link().peer().host());
            if (objection != null && !player.peer.isOwner()) player.peer.refuse(objection, false);
        }
    }

    private static String names(Roster roster, Predicate<Account> test) {
        return listed(roster.accounts().stream().filter(test).map(Account::name).toList());
    }

    private static String listed(List<String> names) {
        return names.isEmpty() ? "none" : String.join(", ", names);
    }
}
