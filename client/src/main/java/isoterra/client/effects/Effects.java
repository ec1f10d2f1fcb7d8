package isoterra.client.effects;

import isoterra.client.audio.Speaker;
import isoterra.client.scene.Camera;
import isoterra.client.scene.Medium;
import isoterra.client.scene.Scene;
import isoterra.server.avatar.Pose;
import isoterra.server.connection.Connection;
import isoterra.server.connection.Event;
import isoterra.server.connection.OtherPlayer;
import isoterra.sim.block.Blocks;
import isoterra.sim.block.Cell;
import isoterra.sim.rules.Rules;
import isoterra.sim.world.BlockView;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Turns what a connection tells of into a scene's bodies and particles, and into sound. It changes nothing in the game. */
public final class Effects {
    private final Connection connection;
    private final Rules rules;
    private final Cues cues;
    private final Sway sway = new Sway();
    private final Hearsay hearsay = new Hearsay();
    private final Cast cast;
    private final Herd herd;
    private final Litter litter;
    private final Embers embers;
    private final Blasts blasts;
    private final Happenings happenings;
    private final Vector3d feet = new Vector3d();
    private @Nullable Actor self;

    public Effects(Connection connection, Rules rules, BlockView world, Scene scene) {
        this.connection = connection;
        this.rules = rules;
        cues = new Cues(scene, world);
        cast = new Cast(cues);
        herd = new Herd(cues);
        litter = new Litter(cues);
        embers = new Embers(cues);
        blasts = new Blasts(cues, sway);
        happenings = new Happenings(cues, litter);
    }

    public void playOn(Speaker speaker) {
        cues.speaker = speaker;
    }

    /** Call it for each event before the world is changed by it. */
    public void witness(Event event) {
        if (event instanceof Event.Happened happened) {
            int player = happened.what().player();
            hearsay.explain(happened.what());
            happenings.show(happened.what(), player == connection.playerId() ? self : cast.find(player));
        } else if (event instanceof Event.Exploded blast) {
            blasts.exploded(blast.centre());
        } else if (event instanceof Event.CellChanged change) {
            int was = Cell.state(cues.world.cell(change.x(), change.y(), change.z()));
            int now = Cell.state(change.cell());
            if (was == now || was == Blocks.UNLOADED) return;
            if (now == Blocks.AIR) blasts.cleared(Blocks.get(was), change.x(), change.y(), change.z());
            if (rules != Rules.NATIVE) hearsay.changed(change.x(), change.y(), change.z(), was, now);
        }
    }

    /** Fills the scene, whose camera and clock must be this frame's, with all but the player, whom it returns. */
    public Actor advance(Actor.Bearing own, List<OtherPlayer> others, double seconds) {
        Scene scene = cues.scene;
        cues.speaker.listen(scene.camera, scene.medium != Medium.AIR);
        scene.particles.advance(seconds, cues.world);
        Actor player = self == null ? new Actor(cues, own) : self;
        self = player;
        player.follow(own, seconds);
        sway.advance(player, seconds);
        cast.follow(others, seconds);
        Pose pose = own.pose();
        herd.follow(connection.creatures(), feet.set(pose.x(), pose.y(), pose.z()), seconds);
        litter.showDrops(connection.droppedItems());
        litter.showArrows(connection.arrows());
        litter.showBlocks(connection.looseBlocks(), seconds);
        embers.advance(seconds);
        blasts.show();
        hearsay.show(scene.figures, happenings);
        return player;
    }

    /** The camera as the player's body moves it; with {@code motion} off it neither bobs, tilts nor shakes. */
    public Camera swayed(Actor player, boolean motion) {
        return sway.applyTo(cues.scene.camera, player, cues.scene.animationSeconds, motion);
    }

    /** The first-person hand. {@code lowered} is as in {@link Scene.Hand}. */
    public Scene.Hand hand(Actor player, float lowered, boolean motion) {
        float eating = player.eating();
        return new Scene.Hand(
                player.shownItem(),
                eating > 0 ? 0 : player.bearing.swing(),
                eating > 0 ? 0 : lowered,
                player.footing.phase,
                motion ? sway.bob : 0,
                eating);
    }
}
