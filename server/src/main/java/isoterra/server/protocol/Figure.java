package isoterra.server.protocol;

import isoterra.server.avatar.Pose;
import isoterra.server.bytes.ByteReader;
import isoterra.server.bytes.ByteWriter;

/**
 * Another player, as far as drawing needs.
 *
 * @param step the low byte of the count of that player's steps, by which a client evens out the network's jitter
 */
public record Figure(int playerId, int step, Pose pose, Manner manner) {
    static Figure read(ByteReader in) {
        return new Figure(in.unsigned(), in.u8(), Pose.read(in), Manner.read(in));
    }

    void write(ByteWriter out) {
        pose.write(out.unsigned(playerId).u8(step));
        manner.write(out);
    }
}
