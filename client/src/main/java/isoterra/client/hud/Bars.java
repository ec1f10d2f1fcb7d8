package isoterra.client.hud;

import isoterra.client.game.Injuries;
import isoterra.client.game.Session;
import isoterra.client.ui.Box;
import isoterra.client.ui.Canvas;
import isoterra.client.ui.Colours;
import isoterra.client.ui.Stacks;
import isoterra.sim.panel.Inventory;
import isoterra.sim.player.Vitals;

/** The hotbar, and above it health and armour on the left, and hunger and air on the right. */
record Bars(Session session, Canvas canvas) {
    private static final float CELL = 30;
    private static final float SYMBOL = 11.25f;
    private static final int SYMBOLS = 10;

    /** At this many points or fewer, a bar trembles. */
    private static final int LOW = 4;

    private Box hotbar() {
        float width = Inventory.HOTBAR * CELL;
        return new Box((canvas.width() - width) / 2, canvas.height() - CELL - 5, width, CELL);
    }

    void drawHotbar() {
        Box bar = hotbar();
        Inventory inventory = session.inventory();
        canvas.fill(bar.inset(-1), Colours.VEIL);
        for (int slot = 0; slot < Inventory.HOTBAR; slot++) {
            Box cell = new Box(bar.x() + slot * CELL, bar.y(), CELL, CELL).inset(1);
            boolean selected = slot == inventory.selected();
            canvas.fill(cell, selected ? 0xC875859E : 0x88465367);
            canvas.outline(
                    selected ? cell.inset(-2) : cell, selected ? 2 : 0.75f, selected ? Colours.ACCENT : Colours.EDGE);
            Stacks.draw(canvas, cell, inventory.get(slot));
        }
    }

    void drawVitals() {
        if (session.isCreative()) return;
        Vitals vitals = session.vitals();
        Injuries injuries = session.injuries;
        boolean flashes = injuries.freshness() > 0 && (int) (injuries.freshness() * 5) % 2 == 0;
        row(
                flashes ? Emblems.LOST_HEART : Emblems.HEART,
                flashes ? injuries.healthBefore() : 0,
                false,
                0,
                vitals.health() <= LOW);
        row(new Emblems.Emblem(Emblems.HEART.full(), null), vitals.health(), false, 0, vitals.health() <= LOW);
        row(Emblems.FOOD, vitals.hunger(), true, 0, vitals.hunger() <= LOW);
        int armour = session.inventory().armourPoints();
        if (armour > 0) row(Emblems.ARMOUR, armour, false, 1, false);
        if (vitals.air() < Vitals.MAX_AIR) row(Emblems.AIR, 2 * vitals.air(), true, 1, false);
    }

    /** Ten symbols of two points each, which fill from the outer end of the hotbar. */
    private void row(Emblems.Emblem emblem, int points, boolean fromRight, int line, boolean trembles) {
        Box bar = hotbar();
        for (int i = 0; i < SYMBOLS; i++) {
            float shake = trembles && Math.sin(31 * session.seconds() + i * i) > 0.3 ? 1.25f : 0;
            Box box = new Box(
                    fromRight ? bar.right() - (i + 1) * SYMBOL : bar.x() + i * SYMBOL,
                    bar.y() - 3 - (line + 1) * (SYMBOL + 1.25f) - shake,
                    SYMBOL,
                    SYMBOL);
            if (emblem.hollow() != null) canvas.picture(emblem.hollow(), box);
            if (points <= 2 * i) continue;
            float width = points == 2 * i + 1 ? SYMBOL * 5 / 9 : SYMBOL;
            canvas.picture(
                    emblem.full(), box, new Box(fromRight ? box.right() - width : box.x(), box.y(), width, SYMBOL));
        }
    }

    /** A red rim round the window, which fades after a blow and throbs near death. */
    void drawPain() {
        boolean nearDeath = !session.isCreative() && session.vitals().health() <= LOW;
        double strength =
                Math.max(session.injuries.freshness(), nearDeath ? 0.4 + 0.1 * Math.sin(5 * session.seconds()) : 0);
        for (int ring = 0; strength > 0 && ring < 28; ring++) {
            double depth = 1 - ring / 28.0;
            canvas.outline(canvas.whole().inset(3 * ring), 3, Colours.faded(0x98B80E0E, strength * depth * depth));
        }
    }
}
