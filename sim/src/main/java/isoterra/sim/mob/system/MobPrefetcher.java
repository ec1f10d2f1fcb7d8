package isoterra.sim.mob.system;

import isoterra.sim.body.Fixed;
import isoterra.sim.mob.Mob;
import isoterra.sim.world.World;
import java.util.List;

/**
 * Reads a batch of mobs ahead of a pass over thousands, which are seldom in the processor's cache. In a loop that does
 * nothing else, the waits for memory overlap. It changes nothing.
 */
final class MobPrefetcher {
    private static final int BATCH = 32;

    /** Nothing reads it, but the compiler must still do the loads that make it. */
    double sum;

    /** Call it before each mob of a list. */
    void before(List<Mob> mobs, int index) {
        if (index % BATCH != 0) return;
        double read = 0;
        for (int i = index; i < Math.min(mobs.size(), index + BATCH); i++) {
            Mob mob = mobs.get(i);
            read += mob.body.x() + mob.body.z() + mob.id + mob.burnTicks;
        }
        sum = read;
    }

    /** The same, with the ground that they stand on. */
    void beforeMoving(List<Mob> mobs, int index, World world) {
        if (index % BATCH != 0) return;
        before(mobs, index);
        int read = 0;
        for (int i = index; i < Math.min(mobs.size(), index + BATCH); i++) {
            Mob mob = mobs.get(i);
            int x = Fixed.floor(mob.body.x());
            int y = Fixed.floor(mob.body.y());
            int z = Fixed.floor(mob.body.z());
            read += world.cell(x, y - 1, z) + world.cell(x, y, z) + world.cell(x, y + 1, z);
        }
        sum = read;
    }
}
