package isoterra.sim.mob;

import isoterra.sim.body.Size;

/** The creatures. The first three are in the order of their numbers on Craft's wire. */
@SuppressWarnings("ImmutableEnumChecker") // Size is a record of two numbers.
public enum MobKind {
    ZOMBIE(20, new Size(0.3, 1.85), 19, 11, 16),
    SKELETON(20, new Size(0.3, 1.85), 15, 10, 14),
    CREEPER(20, new Size(0.3, 1.85), 19, 11, 16),
    PIG(6, new Size(0.35, 0.8), 32, 13, 0);

    /** In tenths of a block a second, when it hunts or flees. */
    final int runTenths;

    final int strollTenths;
    final int noticeBlocks;

    private final int health;
    private final Size size;

    MobKind(int health, Size size, int runTenths, int strollTenths, int noticeBlocks) {
        this.health = health;
        this.size = size;
        this.runTenths = runTenths;
        this.strollTenths = strollTenths;
        this.noticeBlocks = noticeBlocks;
    }

    /** Its health when unhurt. */
    public int health() {
        return health;
    }

    public Size size() {
        return size;
    }

    public boolean hostile() {
        return this != PIG;
    }

    /** How many free cells it needs over the ground. */
    int headroom() {
        return (int) Math.ceil(size.height());
    }
}
