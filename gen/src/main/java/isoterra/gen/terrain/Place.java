package isoterra.gen.terrain;

/** A block just above the ground or the water. */
public record Place(int x, int y, int z) {
    /** The distance on the map to a column. */
    public double distanceTo(int blockX, int blockZ) {
        double dx = (double) x - blockX;
        double dz = (double) z - blockZ;
        return Math.sqrt(dx * dx + dz * dz);
    }
}
