package isoterra.sim.item;

/** Where a piece of armour is worn, in the order of the four slots. */
public enum ArmourSlot {
    HEAD,
    CHEST,
    LEGS,
    FEET
}
