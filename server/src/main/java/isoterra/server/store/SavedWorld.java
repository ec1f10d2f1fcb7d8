package isoterra.server.store;

import isoterra.server.identity.Identity;
import java.util.List;
import java.util.Map;

/** Everything of a world but its chunks. */
public record SavedWorld(
        WorldInfo info, Identity identity, WorldState state, List<Account> accounts, Map<String, String> settings) {

    /** The setting that is present while newcomers start in creative mode. */
    public static final String CREATIVE = "creative";

    public static SavedWorld fresh(WorldInfo info, boolean creative) {
        Map<String, String> settings = creative ? Map.of(CREATIVE, "on") : Map.of();
        return new SavedWorld(info, Identity.random(), WorldState.FRESH, List.of(), settings);
    }

    /** A survival world that nobody has entered yet. */
    public static SavedWorld fresh(WorldInfo info) {
        return fresh(info, false);
    }
}
