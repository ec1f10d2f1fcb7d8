package isoterra.client.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import isoterra.client.particles.Bursts;
import isoterra.client.texture.Tiles;
import isoterra.sim.item.Item;
import isoterra.sim.item.Items;
import isoterra.sim.mob.MobCategory;
import isoterra.sim.mob.MobType;
import isoterra.sim.mob.type.Creeper;
import isoterra.sim.mob.type.MobTypes;
import isoterra.sim.mob.type.Skeleton;
import isoterra.sim.rules.Rules;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Reads the vertices that a scene becomes. The eye is on the ground at the origin, and looks north. */
class SceneModelsTest {
    private static final Tiles TILES = Tiles.STANDARD;
    private static final int X = 0;
    private static final int Y = 1;
    private static final int Z = 2;
    private static final int SKY = 13;
    private static final int SHINE = 15;

    private final SceneModels models = new SceneModels(TILES);
    private final Scene scene = new Scene(new Camera(0, Lawn.Y, 0, 0, 0, 70));

    static Stream<MobType> creatures() {
        return MobTypes.ALL.stream().filter(type -> type.category != MobCategory.VEHICLE);
    }

    @ParameterizedTest
    @MethodSource("creatures")
    void aCreatureStandsAsTallAsItsBoxAndFallsFlat(MobType kind) {
        Creature creature = add(kind, -6);
        assertThat(field(Y).getMin()).isCloseTo(0, within(0.02));
        assertThat(field(Y).getMax()).isCloseTo(kind.size.height(), within(0.1));
        creature.dying = 0.5f;
        assertThat(field(Y).getMax()).isLessThan(kind.size.halfWidth() < 0.4 ? 0.75 : 1.6);
    }

    @Test
    void aCreeperSwellsAndFlashesOnlyWhileItsFuseBurns() {
        Creature creeper = add(Creeper.TYPE, -6);
        double width = field(X).getMax();
        // The four corners of each eye always shine.
        double eyes = 8;
        for (scene.animationSeconds = 0; scene.animationSeconds < 3; scene.animationSeconds += 0.07) {
            assertThat(field(X).getMax()).isEqualTo(width);
            assertThat(field(SHINE).getSum()).isEqualTo(eyes);
        }
        int flashes = 0;
        for (creeper.fuse = 0.05f; creeper.fuse < 1; creeper.fuse += 0.05f)
            flashes += field(SHINE).getSum() > eyes ? 1 : 0;
        assertThat(flashes).isBetween(6, 14);
        assertThat(field(X).getMax()).isGreaterThan(1.3 * width);
    }

    @Test
    void anArrowTrailsBehindItsTip() {
        scene.arrows.add(new Scene.Arrow(0, Lawn.Y + 1, -6, 3, -4, 0));
        double length = 14 * BodyModels.PIXEL;
        assertThat(field(X).getMin()).isCloseTo(-0.6 * length, within(0.06));
        assertThat(field(Y).getMax()).isCloseTo(1 + 0.8 * length, within(0.06));
        assertThat(field(Z).getMin()).isCloseTo(-6, within(0.08));
    }

    @Test
    void whatIsBehindOrFarIsLeftOutButNotWhatMayCastAShadowIntoView() {
        Creature skeleton = add(Skeleton.TYPE, -6);
        int near = quads();
        skeleton.z = -60;
        assertThat(quads()).isBetween(1, near - 1);
        skeleton.z = 6;
        assertThat(quads()).isEqualTo(near);
        skeleton.z = 20;
        assertThat(quads()).isZero();
        skeleton.z = -200;
        assertThat(quads()).isZero();
    }

    @Test
    void everyItemCanLieOnTheGroundAndAStackShowsMore() {
        for (Item item : Items.offered(Rules.NATIVE)) {
            scene.drops.clear();
            scene.drops.add(new Scene.Drop(0, Lawn.Y, -6, item.name(), 1, item.id()));
            int one = quads();
            assertThat(field(Y).getMin()).as(item.name()).isBetween(0.0, 0.2);
            scene.drops.set(0, new Scene.Drop(0, Lawn.Y, -6, item.name(), 64, item.id()));
            assertThat(quads()).as(item.name()).isEqualTo(4 * one);
        }
    }

    @Test
    void everyPieceOfArmourShowsOnAFigure() {
        int bare = quadsWearing(List.of());
        assertThat(Items.offered(Rules.NATIVE).stream().filter(item -> item.worn() != null))
                .isNotEmpty()
                .allMatch(item -> quadsWearing(List.of(item)) > bare);
    }

    @Test
    void crumbsHaveTheirOwnRangeAndTheLightOfWhereTheyAre() {
        new Bursts(scene.particles).shatter("glass", 0, Lawn.Y, -6, 36);
        models.build(scene, new Lawn(4), scene.camera.viewProjection(1, new Matrix4f()));
        assertThat(models.markersStart() - models.particlesStart()).isEqualTo(36);
        assertThat(models.mesh().floats()[SKY]).isEqualTo(4);
    }

    @Test
    void theBowInTheHandGetsAnArrowAsItIsDrawn() {
        scene.hand = new Scene.Hand("bow", 0, 0, 0, 0);
        quads();
        int atRest = models.mesh().quadCount();
        scene.hand = new Scene.Hand("bow", 0, 0, 0, 0, 0, 1);
        quads();
        assertThat(models.mesh().quadCount()).isGreaterThan(atRest);
    }

    private int quadsWearing(List<Item> armour) {
        scene.figures.clear();
        scene.figures.add(
                new Scene.Figure(0, Lawn.Y, -6, 0, 0, 0, 0, 0, 0, false, "", 0, new Scene.Condition(armour, 0, 0, 0)));
        return quads();
    }

    private Creature add(MobType kind, double z) {
        Creature creature = new Creature(kind, 1);
        creature.y = Lawn.Y;
        creature.z = z;
        creature.menace = !kind.hostile() ? 1 : 0;
        scene.creatures.add(creature);
        return creature;
    }

    private int quads() {
        models.build(scene, Lawn.SUNNY, scene.camera.viewProjection(1, new Matrix4f()));
        return models.particlesStart();
    }

    private DoubleSummaryStatistics field(int index) {
        return IntStream.range(0, 4 * quads())
                .mapToDouble(vertex -> models.mesh().floats()[vertex * ModelMesh.VERTEX_FLOATS + index])
                .summaryStatistics();
    }
}
