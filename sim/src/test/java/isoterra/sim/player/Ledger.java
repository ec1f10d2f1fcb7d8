package isoterra.sim.player;

import isoterra.sim.engine.Simulation;
import isoterra.sim.item.Items;
import isoterra.sim.item.Stack;
import java.util.SortedMap;
import java.util.TreeMap;

/** How many there are of each item, by name. */
record Ledger(SortedMap<String, Integer> totals) {
    Ledger() {
        this(new TreeMap<>());
    }

    void add(int item, int count) {
        if (item == Items.NOTHING || count == 0) return;
        String name = Items.get(item).name();
        totals.merge(name, count, (old, more) -> old + more == 0 ? null : old + more);
    }

    void add(Stack stack) {
        add(stack.item(), stack.count());
    }

    /** What is in containers and on the ground. */
    void addGoods(Simulation sim) {
        sim.containers().forEach(container -> container.slots().forEach(this::add));
        sim.droppedItems().forEach(drop -> add(drop.stack()));
    }
}
