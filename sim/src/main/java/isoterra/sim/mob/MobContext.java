package isoterra.sim.mob;

import isoterra.sim.body.Body;
import isoterra.sim.gravity.ExplosionSystem;
import isoterra.sim.item.Stack;
import isoterra.sim.rules.Difficulty;
import isoterra.sim.rules.Rule;
import isoterra.sim.rules.Rules;
import isoterra.sim.system.PlayerAccess;
import isoterra.sim.system.SimContext;
import isoterra.sim.system.SimListener;
import isoterra.sim.util.RandomStream;
import isoterra.sim.world.NearbyIndex;
import isoterra.sim.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All that a goal can see and use. One belongs to each simulation. */
public final class MobContext {
    /** No mob cares how far off a player is beyond this many blocks. */
    public static final int NOTICE_BLOCKS = 80;

    private static final double DUSK = 0.55;
    private static final double DAWN = 0.95;

    /** Mobs take no notice of a player this far above or below them. */
    private static final double NOTICE_HEIGHT = 12;

    public final Rules rules;
    public final World world;
    public final SimListener listener;
    public final PlayerAccess players;
    public final ExplosionSystem explosions;
    public final RandomStream random;
    public final MobList mobs;
    public final Walkability ground;
    public final Pathfinder pathfinder;
    public final MobMovement movement;
    public final MobDamage damage;
    public final Arrows arrows;
    public final Daylighting daylight;

    public Difficulty difficulty = Difficulty.NORMAL;

    /** The living players, as of the last {@link #refreshTargets}. */
    public final List<MobTarget> targets = new ArrayList<>();

    private NearbyIndex<MobTarget> nearbyTargets = new NearbyIndex<>(NOTICE_BLOCKS, 0);

    public MobContext(SimContext context, PlayerAccess players, ExplosionSystem explosions, RandomStream random) {
        this.players = players;
        this.explosions = explosions;
        this.random = random;
        rules = context.rules();
        world = context.world();
        listener = context.listener();
        mobs = new MobList(context, players);
        ground = new Walkability(world);
        pathfinder = new Pathfinder(ground);
        movement = new MobMovement(ground);
        daylight = new Daylighting(world);
        damage = new MobDamage(this);
        arrows = new Arrows(this);
    }

    /** Lists this simulation's players anew, and after them those of other games, whose feet are given. */
    public void refreshTargets(List<Point> remoteFeet) {
        boolean hunting = difficulty != Difficulty.PEACEFUL;
        targets.clear();
        for (PlayerAccess.Person person : players.living()) {
            targets.add(new MobTarget(person.id(), person.body(), person.held(), hunting && !person.creative(), false));
        }
        for (Point feet : remoteFeet) {
            targets.add(new MobTarget(0, Body.at(feet.x(), feet.y(), feet.z()), Stack.EMPTY.kind(), hunting, true));
        }
        nearbyTargets = new NearbyIndex<>(NOTICE_BLOCKS, targets.size());
        for (MobTarget target : targets)
            nearbyTargets.add(target.body().x(), target.body().z(), target);
    }

    /** Returns the targets within {@link #NOTICE_BLOCKS} of a mob, and perhaps others, in the order of {@link #targets}. */
    public List<MobTarget> targetsAround(Mob mob) {
        return nearbyTargets.around(mob.body.x(), mob.body.z());
    }

    public boolean isNight() {
        return players.timeOfDay() > DUSK && players.timeOfDay() < DAWN;
    }

    /** Returns the hunted player nearest to a mob along the ground, within a distance, or null. */
    public @Nullable MobTarget nearestPrey(Mob mob, double within) {
        return nearest(mob, within, MobTarget::hunted);
    }

    public @Nullable MobTarget nearest(Mob mob, double within, Predicate<MobTarget> wanted) {
        assert within <= NOTICE_BLOCKS;
        MobTarget nearest = null;
        double least = within;
        for (MobTarget target : targetsAround(mob)) {
            double distance = mob.distanceTo(target.body());
            if (distance < least && Math.abs(target.body().y() - mob.body.y()) < NOTICE_HEIGHT && wanted.test(target)) {
                nearest = target;
                least = distance;
            }
        }
        return nearest;
    }

    /** Returns the distance from a place to the nearest player of any kind, which may be infinite beyond {@link #NOTICE_BLOCKS}. */
    public double distanceToPlayers(double x, double y, double z) {
        double least = Double.POSITIVE_INFINITY;
        List<MobTarget> around = nearbyTargets.around(x, z);
        for (int index = 0; index < around.size(); index++) {
            MobTarget target = around.get(index);
            double dx = target.body().x() - x;
            double dy = target.body().y() - y;
            double dz = target.body().z() - z;
            least = Math.min(least, dx * dx + dy * dy + dz * dz);
        }
        return Math.sqrt(least);
    }

    /** Returns the speed at which a mob hunts in this world, in tenths of a block a second. */
    public int chaseTenths(Mob mob) {
        return rules.has(Rule.QUICK_MONSTERS) ? mob.type.quickTenths : mob.type.runTenths;
    }
}
