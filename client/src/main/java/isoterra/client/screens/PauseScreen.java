package isoterra.client.screens;

import isoterra.client.app.App;
import isoterra.client.app.Screen;
import isoterra.client.app.Stay;
import isoterra.client.ui.Box;
import isoterra.client.ui.Colours;
import isoterra.client.ui.Widgets;

/** The menu that Escape opens. */
public final class PauseScreen extends Screen {
    private final App app;
    private final Stay stay;

    public PauseScreen(App app, Stay stay) {
        this.app = app;
        this.stay = stay;
    }

    @Override
    protected void layOut(Widgets ui) {
        ui.heading(stay.session.info.name());
        Box row = ui.column(240, 110);
        if (ui.button(row, ui.text("pause.resume"))) back();
        if (ui.button(row.row(1), ui.text("settings.heading"))) app.show(new SettingsScreen(app, this));
        if (stay.isHosting()) {
            ui.paragraph(ui.column(480, 70), stay.invitation(), Colours.ACCENT);
        } else if (!stay.isRemote() && ui.button(row.row(2), ui.text("host.heading"))) {
            app.show(new HostScreen(app, this, bind -> {
                stay.host(bind);
                back();
            }));
        }
        if (ui.button(row.row(3.5f), stay.isRemote() ? ui.text("pause.disconnect") : ui.text("pause.leave")))
            app.leave();
    }

    @Override
    protected void back() {
        app.show(null);
    }
}
