package isoterra.client.screens;

import isoterra.client.app.App;
import isoterra.client.app.Screen;
import isoterra.client.game.Hotbar;
import isoterra.client.game.ItemNames;
import isoterra.client.game.Session;
import isoterra.client.hud.Hud;
import isoterra.client.input.Action;
import isoterra.client.input.InputEvent;
import isoterra.client.ui.Box;
import isoterra.client.ui.Colours;
import isoterra.client.ui.Widgets;
import java.util.List;

/** Everything that can be held. Choosing an item puts it in the selected slot of the hotbar. */
public final class PaletteScreen extends Screen {
    private static final int COLUMNS = 12;
    private static final float CELL = 36;

    private final App app;
    private final Session session;
    private final List<Integer> items;

    public PaletteScreen(App app, Session session) {
        this.app = app;
        this.session = session;
        items = ItemNames.offered(session.rules);
    }

    @Override
    protected boolean intercept(InputEvent event) {
        if (!(event instanceof InputEvent.Press press) || press.repeat()) return false;
        Action action = app.settings.actionOf(press.key());
        if (action == Action.INVENTORY) back();
        if (action != null && action.slot() >= 0) session.hotbar.select(action.slot());
        return action == Action.INVENTORY;
    }

    @Override
    protected void layOut(Widgets ui) {
        ui.heading("Blocks");
        Box area = ui.column(COLUMNS * CELL, 76);
        String caption = "Choose a slot below, then what it should hold";
        for (int i = 0; i < items.size(); i++) {
            int row = i / COLUMNS;
            Box cell = new Box(area.x() + i % COLUMNS * CELL, area.y() + row * CELL, CELL, CELL).inset(1);
            if (ui.area(cell)) session.hotbar.setHeld(items.get(i));
            boolean pointed = cell.contains(ui.pointerX, ui.pointerY);
            Hud.slot(ui.canvas, cell, items.get(i), pointed || ui.isLastFocused());
            if (pointed) caption = ItemNames.label(items.get(i));
        }
        ui.canvas.centredLabel(caption, area.centreX(), area.y() - 22, Colours.FAINT);
        for (int slot = 0; slot < Hotbar.SLOTS; slot++) {
            Box cell = Hud.slotBox(ui.canvas, slot);
            if (ui.area(cell)) session.hotbar.select(slot);
            Hud.slot(ui.canvas, cell, session.hotbar.item(slot), slot == session.hotbar.selected());
        }
    }

    @Override
    protected boolean pauses() {
        return false;
    }

    @Override
    protected void back() {
        app.show(null);
    }
}
