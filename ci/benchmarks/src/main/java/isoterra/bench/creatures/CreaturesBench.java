package isoterra.bench.creatures;

import com.sun.management.ThreadMXBean;
import isoterra.client.particles.Bursts;
import isoterra.client.particles.Particles;
import isoterra.client.scene.Camera;
import isoterra.client.scene.Creature;
import isoterra.client.scene.Scene;
import isoterra.client.scene.SceneModels;
import isoterra.client.scene.SceneWorld;
import isoterra.client.texture.Tiles;
import isoterra.sim.block.Cell;
import isoterra.sim.mob.MobType;
import isoterra.sim.mob.type.MobTypes;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** The CPU time and garbage of turning a crowd within 40 blocks into vertices. It needs no OpenGL. */
public final class CreaturesBench implements SceneWorld {
    private static final int CREATURES = 500;

    private final ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final SceneModels models = new SceneModels(Tiles.STANDARD);
    private final Scene scene = new Scene(new Camera(0, 1.6, 0, 0, 0, 70));

    public static void main(String[] args) {
        new CreaturesBench().run(List.of(args).contains("--quick") ? 500 : 5000);
    }

    private void run(int frames) {
        Random random = new Random(1);
        List<MobType> kinds = MobTypes.ALL;
        for (int i = 0; i < CREATURES; i++) {
            Creature creature = new Creature(kinds.get(i % kinds.size()), i);
            double angle = random.nextDouble(2 * Math.PI);
            double distance = 40 * Math.sqrt(random.nextDouble());
            creature.x = distance * Math.cos(angle);
            creature.z = distance * Math.sin(angle);
            creature.walkAmount = creature.menace = 1;
            scene.creatures.add(creature);
        }
        Matrix4fc view = scene.camera.viewProjection(16f / 9, new Matrix4f());
        measure("baseline: all in view", new Matrix4f().scaling(0.001f), frames);
        double millis = measure("a view of 70 degrees", view, frames);
        while (scene.particles.count() < Particles.LIMIT) new Bursts(scene.particles).explosion(0, 2, -20);
        scene.particles.advance(0.2, this);
        measure("the same with all particles", view, frames);
        System.out.printf(Locale.ROOT, "creatures %.2f%n", millis);
    }

    private double measure(String label, Matrix4fc viewProjection, int frames) {
        build(viewProjection, frames);
        long nanos = thread.getCurrentThreadCpuTime();
        long bytes = thread.getCurrentThreadAllocatedBytes();
        build(viewProjection, frames);
        bytes = thread.getCurrentThreadAllocatedBytes() - bytes;
        double millis = (thread.getCurrentThreadCpuTime() - nanos) / 1e6 / frames;
        System.out.printf(
                Locale.ROOT,
                "%-28s %6d quads %6.2f ms %6d bytes of garbage a frame%n",
                label,
                models.mesh().quadCount(),
                millis,
                bytes / frames);
        return millis;
    }

    private void build(Matrix4fc viewProjection, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            scene.animationSeconds += 1 / 60.0;
            models.build(scene, this, viewProjection);
        }
    }

    @Override
    public int cell(int x, int y, int z) {
        return Cell.AIR;
    }

    @Override
    public int height() {
        return 64;
    }

    @Override
    public int skyLight(int x, int y, int z) {
        return 15;
    }

    @Override
    public int glow(int x, int y, int z) {
        return 0;
    }
}
