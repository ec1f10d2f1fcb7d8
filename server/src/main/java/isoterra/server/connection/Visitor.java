package isoterra.server.connection;

import isoterra.server.identity.Identity;
import isoterra.server.protocol.Protocol;

/** Who is joining. The constructor throws {@link IllegalArgumentException}, for the player, at a name it cannot use. */
public record Visitor(String name, Identity identity) {
    public Visitor {
        if (!Protocol.isName(name)) throw new IllegalArgumentException(Protocol.NAME_RULE);
    }
}
