package isoterra.server.connection;

import isoterra.server.avatar.Pose;
import isoterra.server.protocol.Manner;

/**
 * Another player who is near, as they should be drawn now.
 *
 * @param swing how far through a swing the arm is; 1 at rest
 */
public record OtherPlayer(int id, String name, Pose pose, Manner manner, float swing) {
    public boolean sneaking() {
        return manner.sneaking();
    }

    /** An item. */
    public int held() {
        return manner.held();
    }
}
