package isoterra.client.mesh;

import isoterra.sim.block.Blocks;
import isoterra.sim.block.Cell;
import isoterra.sim.light.Light;
import isoterra.sim.world.Chunk;
import isoterra.sim.world.Section;
import java.util.Arrays;
import java.util.List;

/**
 * A {@link Neighbourhood} made ready for the {@link GreedyMesher}. It copies no cells: it keeps the 27 immutable sections,
 * and derives bit masks and light samples from them. One thread at a time owns it.
 */
public final class SectionSnapshot implements Neighbourhood {
    private static final int MIDDLE = 13;
    private static final Section BELOW_WORLD = Section.uniform(Cell.of(Blocks.STONE));
    private static final byte[] DARK = new byte[Section.CELLS];
    private static final byte[] OPEN_SKY = new byte[Section.CELLS];

    static {
        Arrays.fill(OPEN_SKY, (byte) Light.OPEN_SKY);
    }

    final BlockLooks looks;
    final KindRows kinds;
    /** The {@link KindRows#masksOf masks} of the opaque cells. */
    final int[] opaque = new int[KindRows.ROWS];
    /** The {@link Quad#place} of its first cell. */
    int origin;
    /** Whether any sample is marked {@link Shade#ABSORBING}. */
    boolean hasAbsorbing;
    /** Nothing reads it, but the compiler must still do the loads that make it. */
    long prefetched;

    private final Section[] sections = new Section[27];
    private final byte[][] light = new byte[27][];
    final LightSamples samples = new LightSamples();

    public SectionSnapshot(BlockLooks looks) {
        this.looks = looks;
        kinds = new KindRows(looks);
    }

    /** {@code around} holds nine chunks in rows from north-west to south-east, with the section's own in the middle. */
    public void take(List<LitChunk> around, int sectionY) {
        Chunk middle = around.get(4).blocks();
        for (int i = 0; i < sections.length; i++) {
            LitChunk chunk = around.get(i % 9);
            int y = sectionY + i / 9 - 1;
            boolean inWorld = y >= 0 && y < middle.sectionCount();
            sections[i] = inWorld ? chunk.blocks().section(y) : y < 0 ? BELOW_WORLD : Section.AIR;
            light[i] = inWorld ? chunk.light().section(y) : y < 0 ? DARK : OPEN_SKY;
        }
        prefetch();
        origin = Quad.place(middle.chunkX() * 16, sectionY * 16, middle.chunkZ() * 16);
        kinds.read(sections);
        kinds.masksOf(CellKind.OPAQUE, opaque);
        samples.read(light, kinds, opaque);
        hasAbsorbing = kinds.has(CellKind.SHAPED) && kinds.has(CellKind.SHALLOW) && samples.markAbsorbing(kinds);
    }

    /** The sections are seldom in the cache. Touching them in loops with no other branches lets the misses overlap. */
    private void prefetch() {
        long touched = 0;
        for (int i = 0; i < sections.length; i++) {
            touched += sections[i].paletteCell(0) + sections[i].packedWords().length + light[i].length;
        }
        for (int i = MIDDLE - 1; i <= MIDDLE + 1; i++) {
            long[] words = sections[i].packedWords();
            for (int word = 0; word < words.length; word += 8) touched += words[word];
        }
        // Of the sections to the north and the south, one row is read in each layer.
        for (int i = 0; i < 3; i++)
            touched += touchRows(sections[MIDDLE - 4 + i], 15) + touchRows(sections[MIDDLE + 2 + i], 0);
        prefetched = touched;
    }

    private static long touchRows(Section section, int z) {
        long[] words = section.packedWords();
        int layerWords = words.length / 16;
        long touched = 0;
        for (int y = 0; y < 16; y++) touched += words[y * layerWords + z * layerWords / 16];
        return touched;
    }

    Section middle() {
        return sections[MIDDLE];
    }

    @Override
    public int cell(int index) {
        int x = index % SIDE - 1;
        int z = index / SIDE % SIDE - 1;
        int y = index / LAYER - 1;
        return sections[MIDDLE + (x >> 4) + 3 * (z >> 4) + 9 * (y >> 4)].cell(Section.index(x, y, z));
    }

    @Override
    public boolean is(int index, int wanted) {
        return kinds.is(index, wanted);
    }

    @Override
    public char[] samples() {
        return samples.samples;
    }
}
