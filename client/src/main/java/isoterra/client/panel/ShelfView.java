package isoterra.client.panel;

import isoterra.client.text.Texts;
import isoterra.client.ui.Box;
import isoterra.client.ui.Canvas;
import isoterra.client.ui.Colours;
import isoterra.client.ui.Stacks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws the {@link Shelf}. */
record ShelfView(Canvas canvas, Texts texts, Shelf shelf, Box frame) {
    void draw(List<Shelf.Cell> cells, Shelf.@Nullable Cell pointed, boolean creative) {
        Trim.frame(canvas, frame);
        Box search = Shelf.searchBox(frame);
        if (creative) {
            tab(true, "panel.palette");
            tab(false, "panel.recipes");
        } else {
            canvas.label(texts.get("panel.recipes"), search.x(), frame.y() + 10, Colours.TEXT);
        }
        shelf.search.draw(canvas, search, texts.get("panel.search"), shelf.searching);
        for (Shelf.Cell cell : cells) {
            Shelf.Entry entry = cell.entry();
            int colour = !entry.available() ? Trim.SLOT_DIM : entry.recipe() == null ? Trim.SLOT : Trim.SLOT_READY;
            if (cell.equals(pointed)) colour = Trim.SLOT_LIT;
            Trim.well(canvas, cell.box(), colour);
            Stacks.draw(canvas, cell.box(), entry.stack());
            if (!entry.available()) Trim.veil(canvas, cell.box(), colour, 0.45);
        }
        if (cells.isEmpty())
            canvas.centredLabel(texts.get("panel.nothing"), frame.centreX(), search.bottom() + 24, Colours.FAINT);
        if (shelf.rows > Shelf.ROWS) {
            Box bar = Shelf.bar(frame);
            float row = bar.height() / shelf.rows;
            canvas.fill(bar, Colours.WELL);
            canvas.fill(new Box(bar.x(), bar.y() + shelf.firstRow * row, bar.width(), Shelf.ROWS * row), Trim.SLOT_LIT);
        }
    }

    private void tab(boolean palette, String key) {
        Box box = Shelf.tab(frame, palette);
        boolean chosen = palette == shelf.showsPalette;
        canvas.fill(box, chosen ? Trim.SLOT : Trim.SLOT_DIM);
        if (chosen) canvas.fill(new Box(box.x(), box.bottom() - 1.25f, box.width(), 1.25f), Colours.ACCENT);
        canvas.centredLabel(texts.get(key), box.centreX(), box.textY(), chosen ? Colours.TEXT : Colours.FAINT);
    }
}
