package isoterra.sim.world;

/** Hears of a cell that differs, by world coordinates. */
@FunctionalInterface
public interface CellListener {
    void cellChanged(int x, int y, int z, int before, int after);
}
