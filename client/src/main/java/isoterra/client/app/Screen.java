package isoterra.client.app;

import isoterra.client.input.InputEvent;
import isoterra.client.ui.Widgets;

/** A menu or a panel. While one is open it has the keyboard and the pointer. */
public abstract class Screen {
    final Widgets.Focus focus = new Widgets.Focus();

    /** Names the widgets, and acts on those that answer. It runs once for each event, and once more to draw. */
    protected abstract void layOut(Widgets ui);

    /** What Escape does. */
    protected abstract void back();

    /** Sees an event first, and returns true to keep it from the widgets. */
    protected boolean intercept(InputEvent event) {
        return false;
    }

    /** Runs once a frame. */
    protected void update() {}

    /** Whether a world that only this player is in stands still meanwhile. */
    protected boolean pauses() {
        return true;
    }
}
