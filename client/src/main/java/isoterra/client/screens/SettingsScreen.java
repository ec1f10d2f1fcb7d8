package isoterra.client.screens;

import isoterra.client.app.App;
import isoterra.client.app.Screen;
import isoterra.client.settings.Settings;
import isoterra.client.ui.Box;
import isoterra.client.ui.Widgets;

/** Every setting but the keys. A change shows at once. */
final class SettingsScreen extends Screen {
    private final App app;
    private final Screen parent;

    SettingsScreen(App app, Screen parent) {
        this.app = app;
        this.parent = parent;
    }

    @Override
    protected void layOut(Widgets ui) {
        ui.heading("Settings");
        Settings s = app.settings;
        Box left = ui.column(500, 70).column(0, 2);
        Box right = ui.column(500, 70).column(1, 2);
        s.viewDistanceChunks = slider(
                ui,
                left,
                "View distance: " + s.viewDistanceChunks + " chunks",
                s.viewDistanceChunks,
                Settings.VIEW_DISTANCE,
                1);
        s.fieldOfViewDegrees = slider(
                ui,
                left.row(1),
                "Field of view: " + s.fieldOfViewDegrees + "°",
                s.fieldOfViewDegrees,
                Settings.FIELD_OF_VIEW,
                1);
        s.sensitivityPercent = slider(
                ui,
                left.row(2),
                "Mouse sensitivity: " + s.sensitivityPercent + "%",
                s.sensitivityPercent,
                Settings.SENSITIVITY,
                5);
        s.invertMouse = ui.toggle(left.row(3), "Invert mouse", s.invertMouse);
        // A button, since a slider would move away under the pointer as the scale changed.
        if (ui.button(left.row(4), "Interface scale: " + s.interfaceScalePercent + "%")) {
            int larger = (s.interfaceScalePercent / 25 + 1) * 25;
            s.interfaceScalePercent = larger > Settings.INTERFACE_SCALE.max() ? Settings.INTERFACE_SCALE.min() : larger;
        }
        s.viewBobbing = ui.toggle(left.row(5), "View bobbing", s.viewBobbing);
        s.volumePercent =
                slider(ui, left.row(6), "Volume: " + s.volumePercent + "%", s.volumePercent, Settings.VOLUME, 5);
        if (ui.button(right, "Quality: " + s.quality)) s.quality = s.quality.next();
        s.horizon = ui.toggle(right.row(1), "Far horizon", s.horizon);
        s.fullScreen = ui.toggle(right.row(2), "Full screen", s.fullScreen);
        s.vsync = ui.toggle(right.row(3), "Vsync", s.vsync);
        s.ambientOcclusion = ui.toggle(right.row(4), "Ambient occlusion", s.ambientOcclusion);
        s.occlusionCurve = ui.toggle(right.row(5), "Occlusion curve", s.occlusionCurve);
        s.sky = ui.toggle(right.row(6), "Sun, stars and clouds", s.sky);
        if (ui.button(left.row(8), "Keys")) app.show(new KeysScreen(app, this));
        if (ui.button(right.row(8), "Done")) back();
    }

    private static int slider(Widgets ui, Box box, String label, int value, Settings.Range range, int step) {
        return ui.slider(box, label, value, range.min(), range.max(), step);
    }

    @Override
    protected void back() {
        app.show(parent);
    }
}
