package isoterra.server.avatar;

import isoterra.server.changes.CellPos;
import isoterra.sim.block.Cell;
import isoterra.sim.body.Body;
import isoterra.sim.body.Fixed;
import isoterra.sim.world.BlockView;

/**
 * Whether a player could be aiming at a cell. The host does not know the exact ray, which starts between two steps, so
 * it asks for a chain of passable cells from the eye that never turns away from the target. Every ray gives such a
 * chain, however narrow the gap that it passes, and no closed wall does.
 */
final class LineOfAim {
    private LineOfAim() {}

    /** The cell must be within reach, which bounds the work. */
    static boolean leadsTo(Body from, CellPos target, BlockView view) {
        int eyeX = Fixed.floor(from.x());
        int eyeY = Fixed.floor(from.eyeY());
        int eyeZ = Fixed.floor(from.z());
        int spanX = Math.abs(target.x() - eyeX);
        int spanY = Math.abs(target.y() - eyeY);
        int spanZ = Math.abs(target.z() - eyeZ);
        // Shifted by one along each axis, so that every cell has three before it.
        boolean[][][] passed = new boolean[spanX + 2][spanY + 2][spanZ + 2];
        boolean met = false;
        for (int i = 0; i <= spanX; i++) {
            for (int j = 0; j <= spanY; j++) {
                for (int k = 0; k <= spanZ; k++) {
                    met = i + j + k == 0
                            || passed[i][j + 1][k + 1]
                            || passed[i + 1][j][k + 1]
                            || passed[i + 1][j + 1][k];
                    if (!met) continue;
                    int cell = view.cell(
                            eyeX + i * Integer.signum(target.x() - eyeX),
                            eyeY + j * Integer.signum(target.y() - eyeY),
                            eyeZ + k * Integer.signum(target.z() - eyeZ));
                    passed[i + 1][j + 1][k + 1] = !Cell.block(cell).solid();
                }
            }
        }
        return met;
    }
}
