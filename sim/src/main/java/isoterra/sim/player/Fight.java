package isoterra.sim.player;

import isoterra.sim.body.Body;
import isoterra.sim.body.Sight;
import isoterra.sim.body.Size;
import isoterra.sim.item.Stack;
import isoterra.sim.rules.Creatures;
import isoterra.sim.rules.Happening;
import isoterra.sim.rules.Harm;
import isoterra.sim.rules.Rules;
import isoterra.sim.rules.Stage;
import java.util.function.LongSupplier;

/** A player's blows. */
public final class Fight {
    /** How far from the eye a client looks for a target. */
    public static final double REACH = 4;
    /** How often a client strikes while the button is held. */
    public static final int SWING_TICKS = 10;

    /** The target has moved on since the client drew it. */
    private static final double ALLOWED_REACH = REACH + 1;
    /** Shorter than a swing, since a client's blows arrive unevenly. Craft has none. */
    private static final int COOLDOWN_TICKS = Wounds.GUARD_TICKS;

    private final Stage stage;
    private final LongSupplier now;
    private final Wounds wounds;

    Fight(Stage stage, LongSupplier now, Wounds wounds) {
        this.stage = stage;
        this.now = now;
        this.wounds = wounds;
    }

    boolean attack(Player player, Player victim) {
        if (victim.id == player.id || victim.isDead() || !swing(player, victim.body, Size.PLAYER)) return false;
        double dx = victim.body.x() - player.body.x();
        double dz = victim.body.z() - player.body.z();
        if (!wounds.strike(victim, damage(player), Harm.PLAYER, player.id, dx, dz)) return false;
        report(player, victim.body);
        return true;
    }

    boolean attack(Player player, Creatures creatures, long id) {
        Creatures.Quarry quarry = creatures.find(id);
        if (quarry == null || !swing(player, quarry.body(), quarry.size())) return false;
        double dx = quarry.body().x() - player.body.x();
        double dz = quarry.body().z() - player.body.z();
        double length = Math.sqrt(dx * dx + dz * dz);
        report(player, quarry.body());
        creatures.hit(id, damage(player), player.id, length == 0 ? 0 : dx / length, length == 0 ? 0 : dz / length);
        return true;
    }

    private static int damage(Player player) {
        return player.inventory().held().kind().damage();
    }

    private boolean swing(Player player, Body target, Size size) {
        Body from = player.body;
        if (now.getAsLong() < player.nextBlowTick
                || size.gap2(from, target) > ALLOWED_REACH * ALLOWED_REACH
                || !Sight.reaches(stage.world(), from.x(), from.eyeY(), from.z(), target, size)) return false;
        if (stage.rules() == Rules.NATIVE) player.nextBlowTick = now.getAsLong() + COOLDOWN_TICKS;
        return true;
    }

    private void report(Player player, Body target) {
        Stack weapon = player.inventory().held();
        stage.listener()
                .happened(Happening.of(Happening.Kind.STRUCK, target.x(), target.y(), target.z(), player.id, weapon));
    }
}
