package isoterra.sim.block;

/** What is drawn for a block. */
public enum Shape {
    NONE,
    CUBE,
    /** A stick 0.125 wide and 0.625 tall, centred on the cell's floor. */
    TORCH,
    /** Two sheets that cross. It goes when the block under it does, and fluid washes it away. */
    PLANT
}
