package isoterra.host.player;

import isoterra.host.account.Accounts;
import isoterra.host.account.CharacterChoice;
import isoterra.host.net.Outbox;
import isoterra.host.net.PlayerConnection;
import isoterra.host.net.RateLimiter;
import isoterra.host.skyline.SkylineSender;
import isoterra.host.store.Account;
import isoterra.host.world.Bedside;
import isoterra.host.world.LiveWorld;
import isoterra.host.world.LoadGovernor;
import isoterra.host.world.SpawnPoint;
import isoterra.protocol.entity.EntityEncoder;
import isoterra.protocol.identity.PublicId;
import isoterra.protocol.message.ClientMessage;
import isoterra.protocol.message.Notice;
import isoterra.protocol.message.PlayerPosition;
import isoterra.protocol.message.Protocol;
import isoterra.protocol.message.ServerMessage;
import isoterra.sim.avatar.Avatar;
import isoterra.sim.avatar.PlayerState;
import isoterra.sim.block.BlockView;
import isoterra.sim.blockentity.SignText;
import isoterra.sim.body.Body;
import isoterra.sim.body.Controls;
import isoterra.sim.engine.Input;
import isoterra.sim.player.PlayerAction;
import isoterra.sim.player.PlayerData;
import isoterra.sim.rules.Difficulty;
import isoterra.sim.world.BlockPos;
import isoterra.sim.world.ChunkPos;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A player who has finished the handshake. The host's thread owns it. */
public final class HostPlayer {
    /** The most steps in one tick, for a player who is catching up after a stall. */
    public static final int STEPS_AT_ONCE = 8;

    /** A little over one step a tick, since a client's clock may run fast. */
    private static final double STEPS_PER_TICK = 1.02;

    private static final double CHAT_LINES_PER_TICK = 0.05;
    private static final int CHAT_BURST = 10;

    public final int id;
    public final PlayerConnection connection;
    public final Outbox outbox;
    public final ChunkSubscriptions subscriptions;
    public final SkylineSender skylines = new SkylineSender();
    public final LagCompensatedView view;
    public final RateLimiter steps;
    public final RateLimiter chatLines;
    public final SurvivalSync survival;
    public final PendingKnockback knockback = new PendingKnockback();
    public final MissedSteps missedSteps;

    /** How many times the player has been moved by the host and has not confirmed it. Until then their steps are ignored. */
    public int unconfirmedTeleports;

    public int answeredSteps;
    public boolean wasSentPlayers;
    public boolean wasSentMovingBlocks;
    public List<SignText> sentSigns = List.of();

    /** Whether the player is to be sent the signs in this tick, and not only in their turn. */
    public boolean signsDue;

    public Difficulty sentDifficulty = Difficulty.NORMAL;
    public final EntityEncoder sentMobs = new EntityEncoder();
    public final EntityEncoder sentDrops = new EntityEncoder();

    /** Whether the player is dead, and comes back to life with the next {@link #place}. */
    public boolean respawning;

    public ClientMessage.@Nullable RequestSection repair;

    private final CharacterChoice choice;
    private final LiveWorld world;
    private final Accounts accounts;
    private final @Nullable ScreenshotVisit camera;
    private Avatar avatar;
    private long leftTick = -1;
    private boolean inWorld;
    private boolean awaitingSpawn;

    /** While the ground at the player's bed is awaited: where to respawn if the bed is of no use. */
    private @Nullable Body spawnWithoutBed;

    private @Nullable ChunkPos heldChunk;

    private int heldRadius;

    /** Whether the chunks round the held one have loaded. They then stay for as long as it is held. */
    private boolean holdsGround;

    public HostPlayer(
            int id,
            CharacterChoice choice,
            PlayerConnection connection,
            PlayerState state,
            PlayerData playerData,
            LiveWorld world,
            Accounts accounts,
            PlayerList playerList) {
        this.id = id;
        this.choice = choice;
        this.connection = connection;
        this.world = world;
        this.accounts = accounts;
        avatar = new Avatar(state, world.cells().height(), world.settings().rules());
        survival = new SurvivalSync(id, playerData, world);
        outbox = new Outbox(connection.link());
        subscriptions = new ChunkSubscriptions(world.changeTracker());
        view = new LagCompensatedView(world);
        steps = new RateLimiter(
                STEPS_PER_TICK,
                Protocol.STEP_WINDOW,
                STEPS_AT_ONCE,
                world.settings().nanos());
        chatLines = new RateLimiter(
                CHAT_LINES_PER_TICK, CHAT_BURST, CHAT_BURST, world.settings().nanos());
        missedSteps = new MissedSteps(this, world);
        camera = connection.isCamera() ? new ScreenshotVisit(this, state, accounts, playerList) : null;
    }

    public String name() {
        return choice.name();
    }

    /** The name under which the character is saved. It differs from {@link #name} only for a camera. */
    public String accountName() {
        return isCamera() ? choice.formerName() : choice.name();
    }

    /** Whose character this is. */
    public PublicId key() {
        return choice.key();
    }

    public Avatar avatar() {
        return avatar;
    }

    public PlayerState state() {
        return avatar.state();
    }

    public boolean isOperator() {
        return connection.isOwner() || accounts.isOperator(key());
    }

    /** Whether the player has joined only to take a screenshot. See {@link ScreenshotVisit}. */
    public boolean isCamera() {
        return camera != null;
    }

    /** Whether the name is this player's, or is free while they have no character under another. */
    public boolean ownsName() {
        PublicId holder = accounts.account(name()).key();
        if (holder != null && !holder.equals(key())) return false;
        Account account = accounts.account(accountName());
        if (account.isEmpty()) return accounts.accountsOf(key()).stream().noneMatch(Account::hasCharacter);
        return account.key() == null ? connection.isOwner() : key().equals(account.key());
    }

    public boolean canBeHurt() {
        return inWorld && !isCamera() && !state().creative() && !survival.isDead();
    }

    /** Whether the player has gone, and only the body lingers. */
    public boolean hasLeft() {
        return leftTick >= 0;
    }

    public long ticksSinceLeaving() {
        return world.clock().tick() - leftTick;
    }

    public void leave() {
        leftTick = world.clock().tick();
        avatar.mine(null);
        subscriptions.close();
    }

    /** Whether the player has been placed for the first time. */
    public boolean isInWorld() {
        return inWorld;
    }

    /** Whether the player is sent updates. */
    public boolean isListening() {
        return inWorld && !hasLeft();
    }

    public boolean isAwaitingSpawn() {
        return awaitingSpawn;
    }

    /** Moves the player to safe ground near a place, as soon as that has loaded. */
    public void spawnNear(Body place) {
        resetAvatar(Boating.onFoot(state()).withBody(place));
        awaitingSpawn = true;
        spawnWithoutBed = null;
    }

    /** As {@link #spawnNear}, but at the player's bed if they have one that can still be used. */
    public void respawnNear(Body place) {
        BlockPos bed = survival.playerData().bed();
        spawnNear(bed == null ? place : Body.at(bed.x() + 0.5, bed.y(), bed.z() + 0.5));
        if (bed != null) spawnWithoutBed = place;
    }

    /** Where to stand, once the ground that was awaited has loaded; null if other ground must now be awaited. */
    public @Nullable Body findSpawn() {
        Body fallback = spawnWithoutBed;
        BlockPos bed = survival.playerData().bed();
        if (fallback == null || bed == null)
            return SpawnPoint.near(
                    state().body(), world.cells(), world.settings().rules());
        Body beside = Bedside.of(bed, world.cells());
        if (beside == null) {
            tell(Notice.of("told.bed_lost"));
            spawnNear(fallback);
        }
        return beside;
    }

    /** Moves the player or changes their mode because a command has asked for it, so it lasts for a camera too. */
    public void change(UnaryOperator<PlayerState> edit) {
        place(edit.apply(state()));
        if (camera != null) camera.change(edit);
        // The player is about to be told that it has been done, so a crash must not undo it.
        save();
    }

    /** Applies an action that a command has asked for, so it lasts for a camera too. Returns false if it is refused. */
    public boolean perform(PlayerAction action) {
        return camera == null ? act(action) : camera.perform(action);
    }

    /** Puts the player where a store outside this host says that they are. */
    public void restore(PlayerState state) {
        place(state);
        if (camera != null) camera.setHome(state);
    }

    public void place(PlayerState state) {
        resetAvatar(state);
        if (!inWorld) enter(state);
        if (respawning) act(new PlayerAction.Respawn(state.body()));
        act(new PlayerAction.Stepped(state.body(), state.controls()));
        act(new PlayerAction.SetMode(state.creative()));
        respawning = false;
        unconfirmedTeleports++;
        inWorld = true;
        awaitingSpawn = false;
        outbox.sendNow(new ServerMessage.Teleport(state));
    }

    private void enter(PlayerState state) {
        act(new PlayerAction.Enter(state.body(), state.controls(), survival.playerData()));
        if (camera == null) return;
        act(new PlayerAction.BecomeCamera());
        camera.setHome(state);
    }

    public void step(Controls controls, BlockView blocks) {
        PlayerState before = state();
        avatar.step(survival.isDead() || isCamera() ? controls.withKeys(0) : controls, blocks);
        PlayerState after = state();
        // A step that changes nothing is left out, which keeps recordings small.
        if (!after.equals(before)) act(new PlayerAction.Stepped(after.body(), after.controls()));
        if (after.isInBoat() && !isCamera() && (survival.isDead() || controls.holds(Controls.SNEAK))) {
            place(Boating.steppedOut(after, world.cells()));
        }
    }

    /** Takes a step for a player who sends none. */
    public void stepIdly() {
        step(state().controls().withKeys(0), world.cells());
    }

    private void resetAvatar(PlayerState state) {
        PlayerState before = state();
        boolean leavesBoat = before.isInBoat() && !state.isInBoat() && !isCamera();
        if (leavesBoat) Boating.leaveBoat(before, this, world);
        avatar = new Avatar(state, world.cells().height(), world.settings().rules());
        answeredSteps = 0;
        knockback.cancel();
        // A boat is either in its chunk or under its rider, so both must be in the same record.
        if (before.isInBoat() != state.isInBoat()) save();
    }

    /** Applies an action to the simulation, and returns false if it is refused. */
    public boolean act(PlayerAction action) {
        boolean taken = world.apply(new Input.Act(id, action));
        updateHeldItem();
        return taken;
    }

    /** Gives the avatar what the inventory has in the hand. */
    public void updateHeldItem() {
        avatar.hold(survival.outfit().held());
    }

    /** Keeps the chunks around the player simulated, or with null, lets them go. */
    public void hold(@Nullable ChunkPos chunk) {
        long tick = world.clock().tick();
        int radius = world.governor().radius();
        // The players take turns to adopt a new radius, since each has hundreds of chunks to visit.
        if (heldChunk == null || (radius != heldRadius && (tick + id) % LoadGovernor.SETTLING_TICKS == 0)) {
            world.chunks().move(null, chunk, radius, tick);
            world.chunks().move(heldChunk, null, heldRadius, tick);
            heldRadius = radius;
        } else if (!heldChunk.equals(chunk)) {
            world.chunks().move(heldChunk, chunk, heldRadius, tick);
        }
        if (Objects.equals(heldChunk, chunk)) return;
        heldChunk = chunk;
        holdsGround = false;
    }

    /** Whether all that the player can touch is simulated. */
    public boolean hasGround() {
        ChunkPos chunk = state().chunk();
        if (!chunk.equals(heldChunk)) return world.isReadyAround(chunk);
        if (!holdsGround) holdsGround = world.isReadyAround(chunk);
        return holdsGround;
    }

    public void save() {
        if (!inWorld || isCamera()) return;
        Account account = accounts.account(name()).withPlayerData(survival.save());
        PlayerState saved = account.state();
        // The items are saved in any case, but not a place that may turn out to be inside a wall.
        accounts.put(
                awaitingSpawn && saved != null ? account.withState(Boating.onFoot(saved)) : account.withState(state()));
    }

    /** Sends a line from the host. It waits for the disk, since it may say that something has been done. */
    public void tell(Notice notice) {
        outbox.sendAfterChanges(new ServerMessage.SystemChat(notice.plain()));
    }

    PlayerPosition position() {
        return new PlayerPosition(id, avatar.steps() & 0xFF, avatar.pose(), survival.appearance(avatar));
    }
}
