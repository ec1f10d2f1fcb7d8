package isoterra.sim.player;

import isoterra.sim.block.Cell;
import isoterra.sim.body.Body;
import isoterra.sim.body.Ray;
import isoterra.sim.body.Size;
import isoterra.sim.world.BlockView;

/** What lies between a point and a body or a cell. */
public final class Sight {
    private Sight() {}

    /** How far along a ray it enters a body's box; infinite if it misses. A client picks its target with this. */
    public static double along(Ray ray, Body body, Size size) {
        double half = size.halfWidth();
        double[] origin = {ray.x(), ray.y(), ray.z()};
        double[] direction = {ray.dx(), ray.dy(), ray.dz()};
        double[] low = {body.x() - half, body.y(), body.z() - half};
        double[] high = {body.x() + half, body.y() + size.height(), body.z() + half};
        double enter = 0;
        double leave = Double.POSITIVE_INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            double first = (low[axis] - origin[axis]) / direction[axis];
            double second = (high[axis] - origin[axis]) / direction[axis];
            enter = Math.max(enter, Math.min(first, second));
            leave = Math.min(leave, Math.max(first, second));
        }
        return enter <= leave ? enter : Double.POSITIVE_INFINITY;
    }

    /** The square of the distance from a player's eye to the nearest point of a box. */
    static double gap2(Body from, Body to, Size size) {
        double dx = Math.max(0, Math.abs(from.x() - to.x()) - size.halfWidth());
        double dy = Math.max(0, Math.max(to.y() - from.eyeY(), from.eyeY() - to.y() - size.height()));
        double dz = Math.max(0, Math.abs(from.z() - to.z()) - size.halfWidth());
        return dx * dx + dy * dy + dz * dz;
    }

    /** Whether the eye sees the feet, the middle or the head of a body, at its centre line or near one of its edges. */
    static boolean sees(BlockView view, Body from, Body to, Size size) {
        double side = size.halfWidth() * 0.9;
        double[][] offsets = {{0, 0}, {side, side}, {side, -side}, {-side, side}, {-side, -side}};
        for (double[] offset : offsets) {
            for (double share : new double[] {0.5, 0.95, 0.05}) {
                Ray line = new Ray(
                        from.x(),
                        from.eyeY(),
                        from.z(),
                        to.x() + offset[0] - from.x(),
                        to.y() + size.height() * share - from.eyeY(),
                        to.z() + offset[1] - from.z());
                if (line.cast(view, 1, cell -> Cell.block(cell).solid()) == null) return true;
            }
        }
        return false;
    }
}
