package isoterra.sim.mob;

import isoterra.sim.body.Body;
import isoterra.sim.codec.ByteReader;
import isoterra.sim.codec.ByteWriter;
import isoterra.sim.column.ExplosionSystem;
import isoterra.sim.light.LightEngine;
import isoterra.sim.rules.SimSystem;
import isoterra.sim.rules.Stage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Creatures and arrows. So far it has only their interface. */
public final class MobSystem implements SimSystem {
    public static final double REACH = 4;

    private boolean night;

    public MobSystem(Stage stage, ExplosionSystem explosions, @Nullable LightEngine light, Habitat habitat, long seed) {}

    public boolean apply(MobOrder order) {
        if (order instanceof MobOrder.Night sky) night = sky.night();
        return order instanceof MobOrder.Night;
    }

    public boolean strike(int mobId, Body attacker, int damage) {
        return false;
    }

    public List<MobView> views() {
        return List.of();
    }

    public List<ArrowView> arrows() {
        return List.of();
    }

    public boolean isNight() {
        return night;
    }

    @Override
    public String name() {
        return "mobs";
    }

    @Override
    public void tick(long tick) {}

    @Override
    public boolean isStill() {
        return true;
    }

    @Override
    public void save(ByteWriter out) {
        out.flag(night);
    }

    @Override
    public void load(ByteReader in) {
        night = in.flag();
    }
}
