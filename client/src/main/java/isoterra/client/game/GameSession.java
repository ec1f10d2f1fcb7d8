package isoterra.client.game;

import isoterra.client.input.HeldActions;
import isoterra.client.map.MapSheets;
import isoterra.client.net.Connection;
import isoterra.client.net.ConnectionEvent;
import isoterra.client.settings.Settings;
import isoterra.client.stream.HostFeed;
import isoterra.client.stream.QuadStore;
import isoterra.client.stream.StreamedWorld;
import isoterra.client.text.Translations;
import isoterra.protocol.message.Notice;
import isoterra.protocol.world.TerrainCache;
import isoterra.protocol.world.WorldInfo;
import isoterra.sim.avatar.Pose;
import isoterra.sim.block.Blocks;
import isoterra.sim.blockentity.SignText;
import isoterra.sim.body.Body;
import isoterra.sim.body.Fixed;
import isoterra.sim.body.Ray;
import isoterra.sim.event.GameEvent;
import isoterra.sim.inventory.Inventory;
import isoterra.sim.inventory.Panel;
import isoterra.sim.item.Items;
import isoterra.sim.mob.MobView;
import isoterra.sim.mob.goal.Trading;
import isoterra.sim.player.Vitals;
import isoterra.sim.rules.Rules;
import isoterra.sim.world.BlockPos;
import org.jspecify.annotations.Nullable;

/** One stay in one world. It runs on the main thread, on the time that its frames give it. */
public final class GameSession implements AutoCloseable {
    private static final double TICK_SECONDS = 0.05;

    /** After a longer stall the lost time is let go, rather than run through all at once. */
    private static final double MAX_FRAME_SECONDS = 0.5;

    public final Connection connection;
    public final Translations texts;
    public final WorldInfo info;
    public final Rules rules;
    public final StreamedWorld world;
    public final Hotbar hotbar;
    public final ChatLog chat = new ChatLog();
    public final HeldActions held = new HeldActions();
    public final MovementInput movement = new MovementInput();
    public final DamageIndicator damage = new DamageIndicator(this);
    public final SleepView sleep = new SleepView(this);
    public final BowDrawing bow = new BowDrawing(this);
    public final Hints hints = new Hints(this);
    public final TerrainCache terrain;
    public final MapSheets maps;
    public final SceneBuilder view;
    public final ClientCommands commands;

    final PlayerInteraction interaction;

    /** A sign that the player has just placed or clicked, until its editor is shown. */
    public @Nullable SignText signToEdit;

    private final Settings settings;
    private final HostFeed feed;
    /** The trader whom the player has just turned to, until the trading screen opens. */
    public @Nullable MobView trader;

    private String lastInvitation = "";
    private double seconds;
    private double sinceTickSeconds;
    private boolean stepped;
    private ChatLog.Line notice = new ChatLog.Line("", "", 0);

    /** Begins at a connection's first event. Give it any others of the same poll with {@link #receive}. */
    public GameSession(
            Connection connection,
            ConnectionEvent.Entered entered,
            Settings settings,
            Translations texts,
            QuadStore store) {
        this.connection = connection;
        this.settings = settings;
        this.texts = texts;
        info = entered.world();
        rules = entered.rules();
        terrain = entered.terrain();
        maps = new MapSheets(terrain);
        feed = new HostFeed(connection);
        world = new StreamedWorld(entered.terrain(), feed, store);
        hotbar = new Hotbar(connection);
        interaction = new PlayerInteraction(this);
        view = new SceneBuilder(this, settings);
        commands = new ClientCommands(this, settings);
    }

    /** The time that has been played. */
    public double seconds() {
        return seconds;
    }

    public Panel panel() {
        return connection.panel();
    }

    public Inventory inventory() {
        return connection.inventory();
    }

    public Vitals vitals() {
        return connection.vitals();
    }

    public boolean isCreative() {
        return connection.self().creative();
    }

    /** Whether the player can move, and can see the chunk that they stand in and those round it. */
    public boolean isPlayable() {
        return connection.canStep() && world.showsFirstGround();
    }

    /** Whether a blow now would meet a creature or a player. */
    public boolean aimsAtVictim() {
        return interaction.victim() != null;
    }

    /** Returns the creature that the use button would now feed, shear, board or trade with, or null. */
    public @Nullable MobView usableCreature() {
        return interaction.usableCreature();
    }

    /** Returns what the player calls a creature. A trader goes by its trade. */
    public String nameOf(MobView creature) {
        boolean trades = !Trading.offers(creature.type(), creature.variant()).isEmpty();
        return texts.get("creature." + creature.type().name + (trades ? "." + creature.variant() : ""));
    }

    /** Hears the host, takes the steps that are due, and prepares the scene and the world around it. */
    public void advance(double frameSeconds) {
        double elapsed = Math.min(frameSeconds, MAX_FRAME_SECONDS);
        seconds += elapsed;
        connection.poll(this::receive);
        movement.turnByKeys(held, elapsed);
        for (sinceTickSeconds += elapsed; sinceTickSeconds >= TICK_SECONDS; sinceTickSeconds -= TICK_SECONDS) {
            stepped = connection.canStep();
            interaction.tick(held);
            movement.step(connection, held);
            bow.tick(held);
            held.endTick();
        }
        // Again, so that the player's own edits show in this frame.
        connection.poll(this::receive);
        damage.update();
        if (hotbar.held() == Items.MAP || hotbar.held() == Items.COMPASS) maps.around(pose().x(), pose().z());
        view.update(elapsed);
        world.update(view.scene.camera, settings.viewDistanceChunks);
    }

    public void receive(ConnectionEvent event) {
        // First, while the world still has what a change replaces.
        view.witness(event);
        feed.deliver(event, world);
        sleep.witness(event);
        if (event instanceof ConnectionEvent.Happened happened) offerToWrite(happened.what());
        if (event instanceof ConnectionEvent.Placed placed) {
            movement.yaw = placed.state().controls().yawRadians();
            movement.pitch = placed.state().controls().pitchRadians();
            if (placed.state().isInBoat()) notice(texts.get("hud.in_boat"));
        } else if (event instanceof ConnectionEvent.Chat line) {
            String text = line.notice() == null ? line.text() : texts.say(line.notice());
            chat.add(new ChatLog.Line(line.sender(), text, seconds));
            if (line.notice() != null) offerToCopy(line.notice());
        } else if (event instanceof ConnectionEvent.EditRefused refused) {
            notice(texts.of("verdict", refused.verdict()));
        }
    }

    private void offerToWrite(GameEvent event) {
        if (event.kind() != GameEvent.Kind.PLACED
                || event.player() != connection.playerId()
                || !Blocks.get(event.item()).is(Blocks.SIGN)) return;
        signToEdit =
                SignText.blank(new BlockPos(Fixed.floor(event.x()), Fixed.floor(event.y()), Fixed.floor(event.z())));
    }

    private void offerToCopy(Notice told) {
        if (!told.key().equals("told.invitation") || told.values().size() != 2) return;
        lastInvitation = told.values().get(1);
        tell(texts.get("chat.copy_invitation"));
    }

    /** The address in the last invitation that the chat has shown; empty if there has been none. */
    public String lastInvitation() {
        return lastInvitation;
    }

    /** Takes one step at once, so that the host knows which way the player looks. */
    public void face() {
        movement.step(connection, held);
    }

    /** The player between the last two steps. */
    public Pose pose() {
        Body to = connection.self().body();
        Body from = stepped ? connection.previousBody() : to;
        double share = sinceTickSeconds / TICK_SECONDS;
        return new Pose(
                from.x() + (to.x() - from.x()) * share,
                from.y() + (to.y() - from.y()) * share,
                from.z() + (to.z() - from.z()) * share,
                (float) movement.yaw,
                (float) movement.pitch,
                (float) ((to.x() - from.x()) / TICK_SECONDS),
                (float) ((to.y() - from.y()) / TICK_SECONDS),
                (float) ((to.z() - from.z()) / TICK_SECONDS));
    }

    Ray sight() {
        Pose pose = pose();
        return Ray.look(pose.x(), pose.y() + view.eyeHeight(), pose.z(), movement.yaw, movement.pitch);
    }

    /** Sends a typed line of chat, or runs it if it is a command. */
    public void submit(String typed) {
        String line = typed.strip();
        if (line.isEmpty()) return;
        chat.remember(line);
        if (!line.startsWith("/") || !commands.run(line)) connection.say(line);
    }

    /** Adds a line from the game to the chat. */
    public void tell(String text) {
        chat.add(new ChatLog.Line("", text, seconds));
    }

    /** Shows a few words above the hotbar for a moment. */
    public void notice(String text) {
        notice = new ChatLog.Line("", text, seconds);
    }

    public ChatLog.Line lastNotice() {
        return notice;
    }

    /** Leaves. {@link java.io.UncheckedIOException} says if a world of this process could not be saved. */
    @Override
    public void close() {
        try (connection) {
            world.close();
        }
    }
}
