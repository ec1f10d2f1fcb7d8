package isoterra.client.game;

import isoterra.client.audio.Sounds;
import isoterra.client.audio.Speaker;
import isoterra.client.scene.Camera;
import isoterra.client.scene.Medium;
import isoterra.client.scene.Scene;
import isoterra.client.settings.Settings;
import isoterra.server.avatar.Pose;
import isoterra.server.connection.Connection;
import isoterra.server.connection.Event;
import isoterra.server.connection.OtherPlayer;
import isoterra.server.protocol.LooseBlock;
import isoterra.sim.block.Blocks;
import isoterra.sim.block.Cell;
import isoterra.sim.body.Body;
import isoterra.sim.body.Controls;
import isoterra.sim.body.Gait;
import isoterra.sim.body.Ray;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Works out each frame's {@link Scene}: the camera, the hand and the figures. */
public final class View {
    private static final double THIRD_PERSON_DISTANCE = 4;
    private static final double SNEAK_DROP = 0.25;
    private static final double SPRINT_WIDENING = 0.08;

    /** Where the camera stands. */
    public enum Perspective {
        FIRST_PERSON,
        BEHIND,
        IN_FRONT
    }

    public final Scene scene = new Scene(new Camera(0, 0, 0, 0, 0, 70));
    public Perspective perspective = Perspective.FIRST_PERSON;
    public boolean showsInterface = true;

    /** 0 for nothing, 1 for figures and 2 for graphs too. */
    public int metrics;

    /** For a screenshot: the time to draw, whatever the host's clock says. */
    public @Nullable Double fixedTime;

    /** For a screenshot: where the camera stands, wherever the player does. */
    public @Nullable Vector3dc fixedEye;

    /** The other players, as the scene has them. */
    public List<OtherPlayer> others = List.of();

    private final Session session;
    private final Connection connection;
    private final Settings settings;
    private final Stride ownStride = new Stride();
    private final Map<Integer, Stride> strides = new HashMap<>();
    private Speaker speaker = Speaker.SILENT;
    private double crouch;
    private double sprint;
    private int shownItem;
    private double itemChangedSeconds = Double.NEGATIVE_INFINITY;

    View(Session session, Settings settings) {
        this.session = session;
        this.settings = settings;
        connection = session.connection;
        shownItem = session.hotbar.held();
    }

    public void playOn(Speaker output) {
        speaker = output;
    }

    void witness(Event event) {
        if (event instanceof Event.Exploded blast) {
            speaker.play(Sounds.EXPLOSION, blast.centre().x(), blast.centre().y(), blast.centre().z());
        }
    }

    double eyeHeight() {
        return Body.EYE_HEIGHT - SNEAK_DROP * crouch;
    }

    /** The seconds since the item in the hand changed. */
    public double itemAgeSeconds() {
        return session.seconds() - itemChangedSeconds;
    }

    void update(double seconds) {
        Pose pose = session.pose();
        Controls controls = connection.self().controls();
        boolean sneaking = controls.holds(Controls.SNEAK) && controls.gait() == Gait.WALK;
        double ease = 1 - Math.exp(-14 * seconds);
        ownStride.advance(pose, seconds);
        crouch += ((sneaking ? 1 : 0) - crouch) * ease;
        sprint += ((controls.holds(Controls.SPRINT) && !sneaking ? ownStride.amount : 0) - sprint) * ease;
        if (shownItem != session.hotbar.held()) itemChangedSeconds = session.seconds();
        shownItem = session.hotbar.held();

        scene.camera = camera();
        scene.medium = Medium.at(session.world, scene.camera);
        speaker.listen(scene.camera, scene.medium != Medium.AIR);
        scene.timeOfDay = fixedTime == null ? connection.timeOfDay() : fixedTime;
        scene.animationSeconds = session.seconds();
        scene.ambientOcclusion = settings.ambientOcclusion;
        scene.occlusionCurve = settings.occlusionCurve;
        scene.sky = settings.sky;
        Ray.Hit hit = showsInterface && fixedEye == null ? session.hands.target() : null;
        scene.target =
                hit == null ? null : new Scene.Target(hit.x(), hit.y(), hit.z(), (float) connection.miningProgress());

        showOthers(seconds);
        float swing = session.hands.swing();
        float bob = connection.self().body().onGround() ? ownStride.amount : 0;
        boolean firstPerson = perspective == Perspective.FIRST_PERSON;
        scene.hand = firstPerson && showsInterface
                ? new Scene.Hand(
                        ItemNames.of(shownItem),
                        swing,
                        (float) Math.max(0, 1 - itemAgeSeconds() / 0.18),
                        ownStride.phase,
                        bob)
                : null;
        if (!firstPerson) scene.figures.add(ownStride.figure(pose, swing, sneaking, shownItem, settings.name));
    }

    private Camera camera() {
        Ray sight = session.sight();
        float degrees = (float) (settings.fieldOfViewDegrees * (1 + SPRINT_WIDENING * sprint));
        boolean front = perspective == Perspective.IN_FRONT;
        float yaw = (float) (front ? session.legs.yaw + Math.PI : session.legs.yaw);
        float pitch = (float) (front ? -session.legs.pitch : session.legs.pitch);
        if (fixedEye != null) return new Camera(fixedEye.x(), fixedEye.y(), fixedEye.z(), yaw, pitch, degrees);
        if (perspective == Perspective.FIRST_PERSON)
            return new Camera(sight.x(), sight.y(), sight.z(), yaw, pitch, degrees);

        // Eight rays, from the corners of a small box, keep the near plane out of a wall that one ray would graze.
        Ray back = Ray.look(sight.x(), sight.y(), sight.z(), yaw + Math.PI, -pitch);
        double distance = THIRD_PERSON_DISTANCE;
        for (int corner = 0; corner < 8 && connection.self().controls().gait() != Gait.GHOST; corner++) {
            Ray.Hit wall = new Ray(
                            back.x() + ((corner & 1) - 0.5) * 0.3,
                            back.y() + ((corner >> 1 & 1) - 0.5) * 0.3,
                            back.z() + ((corner >> 2) - 0.5) * 0.3,
                            back.dx(),
                            back.dy(),
                            back.dz())
                    .cast(connection.view(), distance, cell -> Cell.block(cell).solid());
            if (wall != null) distance = wall.distance();
        }
        return new Camera(
                back.x() + back.dx() * distance,
                back.y() + back.dy() * distance,
                back.z() + back.dz() * distance,
                yaw,
                pitch,
                degrees);
    }

    private void showOthers(double seconds) {
        others = connection.others();
        scene.figures.clear();
        if (strides.size() > others.size())
            strides.keySet().retainAll(others.stream().map(OtherPlayer::id).toList());
        for (OtherPlayer other : others) {
            Stride stride = strides.computeIfAbsent(other.id(), id -> new Stride());
            stride.advance(other.pose(), seconds);
            scene.figures.add(stride.figure(other.pose(), 0, other.sneaking(), other.held(), other.name()));
        }
        scene.looseBlocks.clear();
        for (LooseBlock loose : connection.looseBlocks()) {
            scene.looseBlocks.add(new Scene.LooseBlock(
                    loose.x() + 0.5,
                    loose.y(),
                    loose.z() + 0.5,
                    Blocks.get(loose.state()).name(),
                    loose.fuseTicks() == 0 ? -1 : loose.fuseTicks() / 20f));
        }
    }
}
