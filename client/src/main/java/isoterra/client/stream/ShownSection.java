package isoterra.client.stream;

import isoterra.client.mesh.SectionMesh;

/** A section's mesh in the {@link QuadStore}. */
public final class ShownSection {

    final long version;
    private final int firstQuad;
    private final int[] groupStarts;

    ShownSection(long version, int firstQuad, SectionMesh mesh) {
        this.version = version;
        this.firstQuad = firstQuad;
        groupStarts = mesh.groupStarts();
    }

    /** Where a group of {@link SectionMesh} starts in the store, which is where the group before it ends. */
    public int start(int group) {
        return firstQuad + groupStarts[group];
    }

    int quadCount() {
        return groupStarts[SectionMesh.GROUPS];
    }
}
