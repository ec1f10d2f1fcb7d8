package isoterra.host.player;

import isoterra.host.net.Outbox;
import isoterra.host.world.LiveWorld;
import isoterra.protocol.message.Appearance;
import isoterra.protocol.message.Death;
import isoterra.protocol.message.ServerMessage;
import isoterra.sim.avatar.Avatar;
import isoterra.sim.body.Controls;
import isoterra.sim.inventory.Inventory;
import isoterra.sim.inventory.Panel;
import isoterra.sim.item.Stack;
import isoterra.sim.player.PlayerData;
import isoterra.sim.world.BlockPos;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tracks a player's inventory and vitals, to save them and send them when they change. */
public final class SurvivalSync {
    private static final long LONG_AGO = -1_000_000;

    /** The items of an inventory that others see. Every tick asks for them several times. */
    record Outfit(Inventory of, int held, List<Integer> armour) {}

    private final int id;
    private final LiveWorld world;
    private PlayerData saved;
    private ServerMessage.@Nullable InventoryAndHealth lastSent;
    private @Nullable Outfit outfit;
    private Death death = Death.UNKNOWN;
    private long actions;
    private int swings;
    private long hurtTick = LONG_AGO;
    private long diedTick = LONG_AGO;

    SurvivalSync(int id, PlayerData saved, LiveWorld world) {
        this.id = id;
        this.saved = saved;
        this.world = world;
    }

    /** Returns the live data, or the saved data while the player is not in the simulation. */
    public PlayerData playerData() {
        PlayerData live = world.simulation().playerData(id);
        return live == null ? saved : live;
    }

    public boolean isDead() {
        return playerData().vitals().isDead();
    }

    @SuppressWarnings("ReferenceEquality") // The data is immutable, so any change makes a new one.
    public boolean isUnsaved() {
        return playerData() != saved;
    }

    PlayerData save() {
        saved = playerData();
        return saved;
    }

    /** Takes over from the same player's last session, whose body was still in the world. */
    public void continueFrom(SurvivalSync earlier) {
        death = earlier.death;
        hurtTick = earlier.hurtTick;
        diedTick = earlier.diedTick;
    }

    public void countAction() {
        actions++;
    }

    public void swing() {
        swings++;
    }

    public void hurt() {
        hurtTick = world.clock().tick();
    }

    public long ticksSinceHurt() {
        return world.clock().tick() - hurtTick;
    }

    public void died(Death how) {
        death = how;
        diedTick = world.clock().tick();
    }

    /** Sends the belongings, if they are not those that were last sent. */
    public void sendIfChanged(Outbox outbox) {
        Panel panel = world.simulation().panel(id);
        ServerMessage.InventoryAndHealth now = new ServerMessage.InventoryAndHealth(
                id, actions, playerData(), panel == null ? null : panel.container(), death);
        if (now.equals(lastSent)) return;
        outbox.sendWhenSaved(now);
        lastSent = now;
    }

    @SuppressWarnings("ReferenceEquality") // The inventory is immutable.
    Outfit outfit() {
        Inventory inventory = playerData().inventory();
        if (outfit == null || outfit.of != inventory) {
            List<Integer> armour = inventory.armour().stream().map(Stack::item).toList();
            outfit = new Outfit(inventory, inventory.held().item(), List.copyOf(armour));
        }
        return outfit;
    }

    Appearance appearance(Avatar avatar) {
        long tick = world.clock().tick();
        boolean dead = isDead();
        BlockPos digging = dead ? null : avatar.mining();
        return new Appearance(
                avatar.state().controls().holds(Controls.SNEAK),
                outfit().held,
                outfit().armour,
                swings & 0xFF,
                (int) Math.max(0, Appearance.HURT_TICKS - ticksSinceHurt()),
                dead ? (int) Math.min(255, 1 + tick - diedTick) : 0,
                digging,
                digging == null ? 0 : (int) (100 * avatar.miningProgress()),
                avatar.state().isInBoat());
    }
}
