package isoterra.sim.mob;

/**
 * An arrow in flight.
 *
 * @param x with y and z, its tip
 * @param vx with vy and vz, in blocks a tick
 */
public record ArrowView(int id, double x, double y, double z, double vx, double vy, double vz) {}
