package isoterra.host.core;

import static isoterra.gamekit.scene.FlatTerrain.FLOOR;
import static org.assertj.core.api.Assertions.assertThat;

import isoterra.gamekit.scene.SimulatedPlayer;
import isoterra.sim.engine.Input;
import isoterra.sim.mob.MobView;
import isoterra.sim.mob.system.MobOrder;
import isoterra.sim.mob.type.Pig;
import org.junit.jupiter.api.Test;

class ShownEntitiesTest {
    private final HostScene scene = new HostScene();
    private final SimulatedPlayer ada = scene.join("Ada");

    private void spawnPigs(int count, int chunkX) {
        for (int i = 0; i < count; i++) {
            MobOrder pig = new MobOrder.Spawn(Pig.TYPE, 16 * chunkX + 4 + i % 8, FLOOR, 4 + i / 8 % 8);
            assertThat(scene.host.simulation().apply(new Input.Mobs(pig))).isTrue();
        }
    }

    @Test
    void ofTooManyCreaturesTheNearestAreShownEvenIfTheyCameLast() {
        scene.run(5);
        spawnPigs(300, 3);
        spawnPigs(300, 2);
        spawnPigs(100, 0);
        scene.run(5);
        assertThat(ada.connection.entities().creatures())
                .extracting(MobView::x)
                .hasSize(512)
                .satisfies(xs -> assertThat(xs).filteredOn(x -> x < 16).hasSize(100))
                .satisfies(xs -> assertThat(xs).filteredOn(x -> x >= 48).hasSize(112));
    }
}
