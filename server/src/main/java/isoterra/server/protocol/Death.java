package isoterra.server.protocol;

import isoterra.server.bytes.ByteReader;
import isoterra.server.bytes.ByteWriter;
import isoterra.server.bytes.Malformed;
import isoterra.sim.rules.Harm;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How a player died.
 *
 * @param harm null if it was before this visit
 * @param killer another player's name, or empty
 */
public record Death(@Nullable Harm harm, String killer) {
    public static final Death UNKNOWN = new Death(null, "");

    public Death {
        if (!killer.isEmpty() && !Protocol.isName(killer)) throw new Malformed(Protocol.NAME_RULE);
    }

    /** A line for the chat. */
    public Notice of(String name) {
        if (harm == null || (harm == Harm.PLAYER && killer.isEmpty())) return Notice.of("told.died", name);
        return Notice.of("died." + harm.name().toLowerCase(Locale.ROOT), name, killer);
    }

    static Death read(ByteReader in) {
        return new Death(Sights.readHarm(in), in.text());
    }

    void write(ByteWriter out) {
        Sights.writeHarm(harm, out).text(killer);
    }
}
