package isoterra.sim.mob;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Eases apart mobs that overlap, so that a pack spreads out and does not look like one. */
final class Crowding {
    /** In blocks a tick. It is too weak to hold a mob back from where it is going. */
    static final double NUDGE = 0.02;

    private static final double ELBOW_ROOM = 0.7;
    /** Each mob is compared with no more than this many of those next along x. */
    private static final int NEIGHBOURS = 24;

    private Crowding() {}

    static void nudge(List<Mob> mobs) {
        List<Mob> byX = new ArrayList<>(mobs);
        byX.sort(Comparator.comparingDouble(mob -> mob.body.x()));
        for (Mob mob : byX) {
            mob.nudgeX = 0;
            mob.nudgeZ = 0;
        }
        for (int first = 0; first < byX.size(); first++) {
            Mob one = byX.get(first);
            for (int second = first + 1; second < Math.min(byX.size(), first + NEIGHBOURS); second++) {
                Mob other = byX.get(second);
                if (other.body.x() - one.body.x() >= ELBOW_ROOM) break;
                if (Math.abs(other.body.y() - one.body.y()) < 1) part(one, other);
            }
        }
    }

    private static void part(Mob one, Mob other) {
        double distance = one.distanceTo(other.body);
        if (distance >= ELBOW_ROOM) return;
        double x = distance == 0 ? Headings.x(other.heading) : (other.body.x() - one.body.x()) / distance;
        double z = distance == 0 ? Headings.z(other.heading) : (other.body.z() - one.body.z()) / distance;
        one.nudgeX -= x * NUDGE;
        one.nudgeZ -= z * NUDGE;
        other.nudgeX += x * NUDGE;
        other.nudgeZ += z * NUDGE;
    }
}
