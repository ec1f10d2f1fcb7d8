package isoterra.host.player;

import isoterra.host.world.LiveWorld;
import isoterra.protocol.message.Protocol;

/**
 * Keeps a player from hanging in the air, or shrugging off knockback, by sending too few steps. A body that is not at
 * rest owes a step each tick. An honest client pays what it owes in a burst when a stall ends, and the host waits for
 * that as long as such a client can run ahead. After that it takes the steps itself, with no key held.
 */
public final class MissedSteps {
    /** A little under one, since a client's clock may run slow. */
    private static final double OWED_PER_TICK = 0.9;

    /** Enough for a fall from the top of the tallest world. A body that is still moving then starts to owe again. */
    private static final int MOST_AT_ONCE = 200;

    /** A step often comes a tick late. Until more are owed, it is not worth simulating one to see if the body rests. */
    private static final double OWED_BY_JITTER = 3;

    private final HostPlayer player;
    private final LiveWorld world;
    private double owed;
    private boolean stepped;

    MissedSteps(HostPlayer player, LiveWorld world) {
        this.player = player;
        this.world = world;
    }

    public void stepTaken() {
        owed = Math.max(0, owed - 1);
        stepped = true;
    }

    /** Call it once a tick, after the player's messages. */
    public void enforce() {
        boolean moving = stepped;
        stepped = false;
        if (!mustStep() || (!moving && owed > OWED_BY_JITTER && isAtRest())) {
            owed = 0;
            return;
        }
        owed += OWED_PER_TICK;
        if (owed <= Protocol.STEP_WINDOW) return;
        owed = 0;
        for (int step = 0; step < MOST_AT_ONCE && !isAtRest(); step++) player.stepIdly();
        player.place(player.state());
    }

    /** The owner may pause, a camera stands where it likes, and nobody can step while the host loads the ground. */
    private boolean mustStep() {
        return !player.connection.isOwner()
                && !player.isCamera()
                && player.isInWorld()
                && !player.isAwaitingSpawn()
                && player.hasGround();
    }

    private boolean isAtRest() {
        return player.avatar().isAtRest(world.cells());
    }
}
