package isoterra.server.craft.bridge;

import isoterra.server.craft.wire.Edit;
import isoterra.sim.block.Cell;
import isoterra.sim.block.Fluids;

/** Between Craft's edits and the simulation's cell values. Block states below 256 are Craft's block ids. */
final class Cells {
    private Cells() {}

    static Edit edit(isoterra.server.craft.wire.Cell at, int value) {
        return new Edit(at, Cell.state(value), Cell.fluid(value));
    }

    /** The original stores any byte as a fluid; one that means nothing is dry. */
    static int value(Edit edit) {
        return Cell.of(edit.block(), Fluids.isValid(edit.fluid()) ? edit.fluid() : Fluids.DRY);
    }
}
