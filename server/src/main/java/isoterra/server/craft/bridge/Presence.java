package isoterra.server.craft.bridge;

import isoterra.server.avatar.Avatar;
import isoterra.sim.item.Items;
import isoterra.server.avatar.PlayerState;
import isoterra.server.avatar.Pose;
import isoterra.server.craft.wire.Pos;
import isoterra.server.craft.wire.Relayable;
import isoterra.server.craft.wire.SavedPlayer;
import isoterra.server.craft.wire.Slot;
import isoterra.server.craft.wire.ToServer;
import isoterra.server.host.BridgePort;
import isoterra.sim.block.Blocks;
import isoterra.sim.body.Body;
import isoterra.sim.body.Controls;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Our player, as the relay and the other players hear of it. */
final class Presence {
    private static final int HELD_TICKS = 40;
    private static final int SAVE_TICKS = 100;
    private static final List<Slot> STARTING_KIT = Stream.concat(
                    Stream.of(new Slot(Blocks.DIRT, 10), new Slot(Items.WATER_BUCKET, 1), new Slot(Blocks.TORCH, 8)),
                    Slot.empty(SavedPlayer.SLOTS - 3).stream())
            .toList();

    // We use only the place and direction. Health, hunger and items go back to the server as they came.
    private SavedPlayer saved = new SavedPlayer(0, 0, 0, 0, 20, 20, 0, STARTING_KIT);
    private boolean everJoined;
    private boolean toBePlaced;
    private int sentItem = -1;
    private long ticks;
    private int lastSteps;
    private @Nullable Pose lastPose;

    /** Only the first join moves the player, so that a reconnect does not undo recent play. */
    void restore(SavedPlayer state) {
        saved = state;
        if (!everJoined) toBePlaced = state.isFinite();
    }

    void joined() {
        everJoined = true;
        sentItem = -1;
    }

    void tick(RelayLine line, BridgePort host) {
        Avatar avatar = host.owner().orElse(null);
        if (avatar == null) return;
        if (toBePlaced) {
            toBePlaced = false;
            host.placeOwner(restored(avatar.state()));
            return;
        }
        if (!line.isOnline()) return;
        ticks++;
        Pose pose = avatar.pose();
        float pitch = Math.max(-1.55f, Math.min(1.55f, pose.pitch()));
        // A player who takes no steps, as behind a menu, keeps its last velocity; others would see it drift.
        float moving = avatar.steps() == lastSteps ? 0 : 1;
        lastSteps = avatar.steps();
        line.send(new Pos(
                (float) pose.x(),
                (float) pose.y(),
                (float) pose.z(),
                pose.yaw(),
                pitch,
                moving * pose.velocityX(),
                moving * pose.velocityY(),
                moving * pose.velocityZ()));
        Relayable.Held held = new Relayable.Held(avatar.state().held());
        if (held.item() != sentItem || ticks % HELD_TICKS == 0)
            line.send(held.isValid() ? held : new Relayable.Held(Items.NOTHING));
        sentItem = held.item();
        lastPose = pose;
        if (ticks % SAVE_TICKS == 0) save(line);
    }

    /** Sends the state as of the last tick, so that it works after the player has left the host too. */
    void save(RelayLine line) {
        Pose pose = lastPose;
        if (pose == null || !line.isOnline()) return;
        line.send(new ToServer.Save(new SavedPlayer(
                (float) pose.x(),
                (float) pose.y(),
                (float) pose.z(),
                pose.yaw(),
                saved.health(),
                saved.hunger(),
                saved.selectedSlot(),
                saved.slots())));
    }

    private PlayerState restored(PlayerState state) {
        PlayerState turned = state.withControls(
                Controls.of(0, saved.yaw() % (2 * Math.PI), 0, state.controls().gait()));
        boolean nowhere = saved.x() == 0 && saved.y() == 0 && saved.z() == 0;
        return nowhere ? turned : turned.withBody(Body.at(saved.x(), saved.y(), saved.z()));
    }
}
