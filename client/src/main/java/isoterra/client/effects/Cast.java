package isoterra.client.effects;

import isoterra.client.effects.Actor.Bearing;
import isoterra.client.scene.Scene;
import isoterra.server.changes.CellPos;
import isoterra.server.connection.OtherPlayer;
import isoterra.server.protocol.Manner;
import isoterra.sim.item.Items;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps an {@link Actor} for each other player who is near, and puts them and their cracks in the scene. */
final class Cast {
    private final Cues cues;
    private final Map<Integer, Actor> actors = new HashMap<>();

    Cast(Cues cues) {
        this.cues = cues;
    }

    @Nullable
    Actor find(int playerId) {
        return actors.get(playerId);
    }

    void follow(List<OtherPlayer> others, double seconds) {
        Scene scene = cues.scene;
        scene.figures.clear();
        scene.digs.clear();
        for (OtherPlayer other : others) {
            Bearing bearing = bearingOf(other);
            Actor actor = actors.computeIfAbsent(other.id(), id -> new Actor(cues, bearing));
            actor.follow(bearing, seconds);
            actor.addFigure(other.name());
            CellPos dug = other.manner().digging();
            if (dug != null)
                scene.digs.add(new Scene.Target(
                        dug.x(), dug.y(), dug.z(), other.manner().digPercent() / 100f));
        }
        if (actors.size() > others.size())
            actors.keySet().retainAll(others.stream().map(OtherPlayer::id).toList());
    }

    private static Bearing bearingOf(OtherPlayer other) {
        Manner manner = other.manner();
        return new Bearing(
                other.pose(),
                manner.sneaking(),
                other.swing(),
                manner.digging() != null,
                manner.deadTicks() > 0,
                manner.held(),
                manner.armour().stream().map(Items::get).toList());
    }
}
