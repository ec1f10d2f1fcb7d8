package isoterra.server.craft.bridge;

import isoterra.server.craft.wire.Mobs;
import isoterra.sim.body.Controls;
import isoterra.sim.mob.MobKind;
import isoterra.sim.mob.MobOrder;
import isoterra.sim.mob.MobSystem;
import isoterra.sim.mob.MobView;
import isoterra.sim.mob.Point;
import java.util.List;

/** Translates between the simulation's mobs and Craft's snapshots. */
final class MobWire {
    /** By their numbers on the wire. */
    private static final List<MobKind> KINDS = List.of(MobKind.ZOMBIE, MobKind.SKELETON, MobKind.CREEPER);
    /** A whole turn of heading: 255, not 256. */
    private static final int TURN = 255;

    private static final int FUSE_LIT = 1;

    private MobWire() {}

    /** Pigs and the dying have no number, and are left out. */
    static Mobs snapshot(MobSystem mobs) {
        return new Mobs(
                mobs.views().stream()
                        .filter(mob -> mob.slot() != MobView.NO_SLOT)
                        .map(mob -> new Mobs.Mob(
                                mob.slot(),
                                KINDS.indexOf(mob.kind()),
                                mob.fuseTicks() > 0 ? FUSE_LIT : 0,
                                mob.heading() * TURN / Controls.FULL_TURN,
                                point(mob.x(), mob.y(), mob.z())))
                        .toList(),
                mobs.arrows().stream()
                        .map(arrow -> point(arrow.x(), arrow.y(), arrow.z()))
                        .toList());
    }

    /** The snapshot must be {@link Mobs#isValid valid}. */
    static MobOrder.Mirror order(Mobs snapshot) {
        return new MobOrder.Mirror(
                snapshot.mobs().stream()
                        .map(mob -> new MobOrder.Sighting(
                                mob.number(),
                                KINDS.get(mob.kind()),
                                (mob.flags() & FUSE_LIT) != 0,
                                mob.heading() * Controls.FULL_TURN / TURN % Controls.FULL_TURN,
                                point(mob.feet())))
                        .toList(),
                snapshot.arrows().stream().map(MobWire::point).toList());
    }

    private static Mobs.Point point(double x, double y, double z) {
        return new Mobs.Point((float) x, (float) y, (float) z);
    }

    private static Point point(Mobs.Point point) {
        return new Point(point.x(), point.y(), point.z());
    }
}
