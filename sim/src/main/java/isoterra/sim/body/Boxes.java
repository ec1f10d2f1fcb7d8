package isoterra.sim.body;

/** Where rays meet bodies. */
public final class Boxes {
    private Boxes() {}

    /** How far along a ray the box of a body, grown by a margin, begins: 0 from inside, and infinite for a miss. */
    public static double entry(Ray ray, double x, double y, double z, Size size, double margin) {
        double halfHeight = size.height() / 2;
        double[] offset = {x - ray.x(), y + halfHeight - ray.y(), z - ray.z()};
        double[] direction = {ray.dx(), ray.dy(), ray.dz()};
        double enter = 0;
        double leave = Double.POSITIVE_INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            double half = (axis == 1 ? halfHeight : size.halfWidth()) + margin;
            if (direction[axis] == 0) {
                if (Math.abs(offset[axis]) > half) return Double.POSITIVE_INFINITY;
                continue;
            }
            double one = (offset[axis] - half) / direction[axis];
            double other = (offset[axis] + half) / direction[axis];
            enter = Math.max(enter, Math.min(one, other));
            leave = Math.min(leave, Math.max(one, other));
        }
        return enter <= leave ? enter : Double.POSITIVE_INFINITY;
    }
}
