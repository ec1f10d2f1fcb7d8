package isoterra.server.store;

import isoterra.server.bytes.Malformed;
import isoterra.sim.codec.BadData;
import isoterra.sim.codec.ByteReader;
import isoterra.sim.codec.ByteWriter;
import isoterra.sim.player.Survivor;

/** A player's items and bars in the simulation's own form, which names each item, with a checksum. */
final class SurvivorBlob {
    private SurvivorBlob() {}

    static byte[] encode(Survivor survivor) {
        ByteWriter content = new ByteWriter();
        survivor.write(content);
        return Checked.encode(out -> out.blob(content.toBytes()));
    }

    static Survivor decode(byte[] blob) {
        ByteReader content = Checked.decode(blob, in -> new ByteReader(in.blob()));
        try {
            Survivor survivor = Survivor.read(content);
            content.expectEnd();
            return survivor;
        } catch (BadData e) {
            throw new Malformed(String.valueOf(e.getMessage()), e);
        }
    }
}
