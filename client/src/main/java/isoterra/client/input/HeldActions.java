package isoterra.client.input;

import java.util.EnumSet;
import java.util.Set;

/** The actions whose keys are down. A tap that falls between two ticks still counts for the next. */
public final class HeldActions {
    private final Set<Action> down = EnumSet.noneOf(Action.class);
    private final Set<Action> tapped = EnumSet.noneOf(Action.class);

    public void press(Action action) {
        down.add(action);
        tapped.add(action);
    }

    public void release(Action action) {
        down.remove(action);
    }

    public void releaseAll() {
        down.clear();
        tapped.clear();
    }

    public boolean isDown(Action action) {
        return down.contains(action);
    }

    public boolean countsThisTick(Action action) {
        return down.contains(action) || tapped.contains(action);
    }

    public void endTick() {
        tapped.clear();
    }
}
