package isoterra.client.stream;

import isoterra.client.mesh.SectionMesh;
import isoterra.client.mesh.SectionVisibility;

/** Moves meshes into and out of the {@link QuadStore}, and keeps count. The main thread owns it. */
final class MeshUploads {
    final SectionTable table = new SectionTable();

    private final QuadStore store;

    /** For each layer of sections, how many of them are {@linkplain SectionTable#occupied occupied}. */
    private final int[] occupiedInLayer = new int[Long.SIZE];

    int shownColumns;
    long storedQuads;
    /** Every quad that was ever uploaded. */
    long uploadedQuads;

    MeshUploads(QuadStore store) {
        this.store = store;
    }

    /** Shows a mesh, unless one from a later version of the world got there first. */
    void show(Column column, int sectionY, long version, SectionMesh mesh) {
        ShownSection old = column.sections[sectionY];
        if (old != null && old.version > version) return;
        remove(column, sectionY);
        int first = mesh.quadCount() == 0 ? 0 : store.add(mesh.quads(), mesh.quadCount());
        column.sections[sectionY] = new ShownSection(version, first, mesh);
        if (mesh.quadCount() > 0 || mesh.passages() != SectionVisibility.OPEN) {
            table.put(column, sectionY, first, mesh);
            occupiedInLayer[sectionY]++;
        }
        storedQuads += mesh.quadCount();
        uploadedQuads += mesh.quadCount();
    }

    /** Counts the layers of sections up to the highest that holds anything. */
    int occupiedLayers() {
        int layers = occupiedInLayer.length;
        while (layers > 0 && occupiedInLayer[layers - 1] == 0) layers--;
        return layers;
    }

    void markShown(Column column) {
        if (column.dropped || column.shown) return;
        column.shown = true;
        table.markShown(column);
        shownColumns++;
    }

    void clear(Column column) {
        for (int sectionY = 0; sectionY < column.sections.length; sectionY++) remove(column, sectionY);
        table.forget(column);
        if (column.shown) shownColumns--;
    }

    private void remove(Column column, int sectionY) {
        ShownSection old = column.sections[sectionY];
        column.sections[sectionY] = null;
        occupiedInLayer[sectionY] -= table.occupied(column.chunkX, column.chunkZ) >> sectionY & 1;
        table.remove(column, sectionY);
        if (old == null || old.quadCount() == 0) return;
        store.remove(old.start(0), old.quadCount());
        storedQuads -= old.quadCount();
    }
}
