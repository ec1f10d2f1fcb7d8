package isoterra.sim.mob;

import java.util.List;

/** What mobs need of the rest of the simulation. */
public interface Habitat {
    /** The players of this simulation, in a fixed order. */
    List<Quarry> players();

    /**
     * A zombie's blow or a skeleton's arrow, before armour. Creepers hurt by their explosion.
     *
     * @param pushX with pushZ, the direction of the blow, of length 1 or 0
     */
    void hurt(int playerId, int damage, MobKind by, double pushX, double pushZ);

    void dropPork(int count, double x, double y, double z);
}
