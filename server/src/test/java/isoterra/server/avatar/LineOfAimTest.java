package isoterra.server.avatar;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import isoterra.server.changes.CellPos;
import isoterra.sim.block.Blocks;
import isoterra.sim.block.Cell;
import isoterra.sim.body.Body;
import isoterra.sim.body.Ray;
import isoterra.sim.util.Hashing;
import isoterra.sim.world.BlockView;
import isoterra.sim.world.Pos;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LineOfAimTest {
    @Property(tries = 300)
    void whateverARayMeetsCanBeAimedAtAndNothingBeyondAClosedWall(@ForAll long seed) {
        Random random = new Random(seed);
        BlockView rubble =
                (x, y, z) -> z == -3 || Hashing.mix(seed ^ Pos.of(x, y, z)) % 4 == 0 ? Cell.of(Blocks.STONE) : Cell.AIR;
        Body body = Body.at(random.nextDouble(), 20 + random.nextDouble(), random.nextDouble());
        for (int shot = 0; shot < 20; shot++) {
            Ray ray = Ray.look(body.x(), body.eyeY(), body.z(), random.nextDouble(7), random.nextDouble(-1.5, 1.5));
            Ray.Hit hit = ray.target(rubble);
            if (hit != null) assertTrue(LineOfAim.leadsTo(body, new CellPos(hit.x(), hit.y(), hit.z()), rubble));
            assertFalse(
                    LineOfAim.leadsTo(body, new CellPos(random.nextInt(-5, 6), random.nextInt(17, 26), -4), rubble));
        }
    }
}
