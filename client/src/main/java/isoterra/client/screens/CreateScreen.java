package isoterra.client.screens;

import isoterra.client.app.App;
import isoterra.client.app.Destination;
import isoterra.client.app.Screen;
import isoterra.client.ui.Box;
import isoterra.client.ui.TextField;
import isoterra.client.ui.Widgets;
import isoterra.gen.terrain.Terrains;
import isoterra.server.host.NativeServer;
import isoterra.server.store.WorldInfo;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;

/** Names a new world and chooses its ground. */
final class CreateScreen extends Screen {
    private static final String DEFAULT_NAME = "New world";

    private final App app;
    private final Screen parent;
    private final Consumer<Destination.Own> then;
    private final TextField name = new TextField("", WorldInfo.MAX_NAME_LENGTH);
    private final TextField seed = new TextField("", 100);
    private String terrain = NativeServer.NewWorld.DEFAULT_TERRAIN;

    CreateScreen(App app, Screen parent, Consumer<Destination.Own> then) {
        this.app = app;
        this.parent = parent;
        this.then = then;
    }

    @Override
    protected void layOut(Widgets ui) {
        ui.heading("Create a world");
        Box row = ui.column(320, 90);
        ui.field(row, "Name", name, DEFAULT_NAME);
        if (ui.button(row.row(1.3f), "Terrain: " + terrain)) {
            List<String> names = Terrains.names();
            terrain = names.get((names.indexOf(terrain) + 1) % names.size());
        }
        boolean seeded = Terrains.named(terrain, 1).seed() == 1;
        if (seeded) ui.field(row.row(3), "Seed", seed, "Any number or text; empty for a surprise");
        if (ui.button(row.row(5).column(0, 2), "Create") || ui.submitted()) create();
        if (ui.button(row.row(5).column(1, 2), "Back")) back();
    }

    private void create() {
        String chosen = name.text().isBlank() ? DEFAULT_NAME : name.text().strip();
        long number = seed.text().isBlank() ? ThreadLocalRandom.current().nextLong() : Terrains.parseSeed(seed.text());
        then.accept(new Destination.Own(
                app.profile.folder.newWorld(chosen), chosen, Terrains.named(terrain, number), null));
    }

    @Override
    protected void back() {
        app.show(parent);
    }
}
