package isoterra.client.mesh;

import java.util.Arrays;

/** The quads of one section, in groups that are drawn or skipped as a whole. A mesher fills it; then it is only read. */
public final class SectionMesh {
    /** Groups 0 to 5 are the opaque quads of each {@link Face}, so that those facing away are never sent. */
    public static final int CUT_OUT = 6;

    public static final int LAVA = 7;
    public static final int WATER = 8;
    public static final int GROUPS = 9;

    private int[] quads;
    private final int[] starts;
    private int count;

    /** An empty mesh for a mesher to fill again and again. */
    public SectionMesh() {
        this(new int[1024 * Quad.INTS], new int[GROUPS + 1], 0);
    }

    private SectionMesh(int[] quads, int[] starts, int count) {
        this.quads = quads;
        this.starts = starts;
        this.count = count;
    }

    /** A copy with no spare room. */
    public SectionMesh copy() {
        return new SectionMesh(Arrays.copyOf(quads, count * Quad.INTS), starts.clone(), count);
    }

    public int quadCount() {
        return count;
    }

    /** The array that begins with the quads, in the layout of {@link Quad}. */
    public int[] quads() {
        return quads;
    }

    /** The index of each group's first quad, and then the count of quads. */
    public int[] groupStarts() {
        return starts;
    }

    void clear() {
        count = 0;
    }

    void endGroup(int group) {
        starts[group + 1] = count;
    }

    void addAll(SectionMesh other) {
        int end = (count + other.count) * Quad.INTS;
        if (end > quads.length) quads = Arrays.copyOf(quads, 2 * end);
        System.arraycopy(other.quads, 0, quads, count * Quad.INTS, other.count * Quad.INTS);
        count += other.count;
    }

    void add(int place, int form, long shade) {
        int at = count++ * Quad.INTS;
        if (at == quads.length) quads = Arrays.copyOf(quads, 2 * at);
        quads[at] = place | (Shade.flips(shade) ? 1 << 30 : 0);
        quads[at + 1] = form;
        quads[at + 2] = (int) shade;
        quads[at + 3] = (int) (shade >>> 32);
    }
}
