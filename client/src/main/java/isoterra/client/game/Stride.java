package isoterra.client.game;

import isoterra.client.scene.Scene;
import isoterra.server.avatar.Pose;

/** Animates one figure's legs and turns its body, from how it moves. */
final class Stride {
    /** How far the head turns before the body follows, in radians. */
    private static final double NECK = 0.8;

    private static final double FULL_SPEED = 4.5;

    private double bodyYaw = Double.NaN;
    float phase;
    float amount;

    void advance(Pose pose, double seconds) {
        double speed = Math.min(2 * FULL_SPEED, Math.hypot(pose.velocityX(), pose.velocityZ()));
        double ease = 1 - Math.exp(-10 * seconds);
        phase = (float) ((phase + 2 * speed * seconds) % (4 * Math.PI));
        amount += (float) ((Math.min(1, speed / FULL_SPEED) - amount) * ease);
        double twist = Double.isNaN(bodyYaw) ? 0 : Math.IEEEremainder(bodyYaw - pose.yaw(), 2 * Math.PI);
        bodyYaw = pose.yaw() + Math.max(-NECK, Math.min(NECK, twist)) * (1 - ease * amount);
    }

    Scene.Figure figure(Pose pose, float swing, boolean sneaking, int item, String name) {
        return new Scene.Figure(
                pose.x(),
                pose.y(),
                pose.z(),
                pose.yaw(),
                pose.pitch(),
                (float) bodyYaw,
                phase,
                amount,
                swing,
                sneaking,
                ItemNames.of(item),
                Scene.Figure.shirtFor(name.hashCode()),
                Scene.Condition.WELL);
    }
}
