package isoterra.server.protocol;

import isoterra.server.bytes.ByteReader;
import isoterra.server.bytes.ByteWriter;
import isoterra.server.bytes.Malformed;
import isoterra.sim.rules.Harm;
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
    public String of(String name) {
        if (harm == null) return name + " died.";
        return name
                + switch (harm) {
                    case FALL -> " fell from a height.";
                    case LAVA -> " burnt in lava.";
                    case DROWNING -> " drowned.";
                    case STARVATION -> " starved.";
                    case VOID -> " fell out of the world.";
                    case EXPLOSION -> " was blown up.";
                    case PLAYER -> " was slain by " + (killer.isEmpty() ? "another player" : killer) + ".";
                    case ZOMBIE -> " was slain by a zombie.";
                    case ARROW -> " was shot by a skeleton.";
                    case CREEPER -> " was blown up by a creeper.";
                    case COMMAND -> " died.";
                };
    }

    static Death read(ByteReader in) {
        return new Death(Sights.readHarm(in), in.text());
    }

    void write(ByteWriter out) {
        Sights.writeHarm(harm, out).text(killer);
    }
}
