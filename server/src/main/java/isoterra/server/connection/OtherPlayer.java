package isoterra.server.connection;

import isoterra.server.avatar.Pose;

/** Another player who is near, as they should be drawn now. {@code held} is an item. */
public record OtherPlayer(int id, String name, Pose pose, boolean sneaking, int held) {}
