package isoterra.server.store;

import isoterra.server.identity.Identity;
import java.util.List;
import java.util.Map;

/** Everything of a world but its chunks. */
public record SavedWorld(
        WorldInfo info, Identity identity, WorldState state, List<Account> accounts, Map<String, String> settings) {

    /** A world that nobody has entered yet. */
    public static SavedWorld fresh(WorldInfo info) {
        return new SavedWorld(info, Identity.random(), WorldState.FRESH, List.of(), Map.of());
    }
}
