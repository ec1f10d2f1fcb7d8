package isoterra.client.mesh;

import java.util.Arrays;

/**
 * The game's mesher. For each kind of cell and each direction it finds the visible faces sixteen at a time with bit
 * masks, shades them, and merges equal neighbours into rectangles.
 *
 * <p>Neighbouring faces share two corners, so two that have the same shade do not change along the way from one to the
 * other: merging them changes no pixel.
 *
 * <p>The faces of one direction are a set of 4,096 bits, numbered {@code slice << 8 | v << 4 | u}.
 */
public final class GreedyMesher implements Mesher {
    private static final int WORDS = 64;
    private static final long FIRST_COLUMN = 0x0001_0001_0001_0001L;
    /** Room before the first face, so that it can be compared with its neighbours like any other. */
    private static final int LEAD = 16;

    private final int[] opaque = new int[RowMasks.ROWS];
    private final int[] own = new int[RowMasks.ROWS];
    private final int[] hiding = new int[RowMasks.ROWS];
    /** Fluid cells that tilt the surface around them. */
    private final int[] uneven = new int[RowMasks.ROWS];

    private final long[] faces = new long[WORDS];
    private final long[] unturned = new long[WORDS];
    /** The faces that equal the one before them along u. */
    private final long[] joinsU = new long[WORDS];
    /** The faces that equal the one before them along v. */
    private final long[] joinsV = new long[WORDS];

    private final long[] shades = new long[LEAD + 4096];
    private final int[] looks = new int[LEAD + 4096];

    @Override
    public void mesh(Snapshot snapshot, SectionMesh mesh) {
        mesh.clear();
        RowMasks.of(snapshot, Kind.OPAQUE, opaque);
        for (int face = 0; face < Face.COUNT; face++) {
            meshFaces(snapshot, Kind.OPAQUE, face, opaque, opaque, mesh);
            mesh.endGroup(face);
        }
        meshKind(snapshot, Kind.FOLIAGE, mesh);
        meshKind(snapshot, Kind.GLASS, mesh);
        meshTorches(snapshot, mesh);
        mesh.endGroup(SectionMesh.CUT_OUT);
        meshKind(snapshot, Kind.LAVA, mesh);
        mesh.endGroup(SectionMesh.LAVA);
        meshKind(snapshot, Kind.WATER, mesh);
        mesh.endGroup(SectionMesh.WATER);
    }

    private void meshKind(Snapshot snapshot, int kind, SectionMesh mesh) {
        if ((snapshot.kindsPresent & kind) == 0) return;
        RowMasks.of(snapshot, kind, own);
        for (int row = 0; row < RowMasks.ROWS; row++) hiding[row] = own[row] | opaque[row];
        boolean fluid = kind >= Kind.WATER;
        if (fluid) findUneven(snapshot);
        for (int face = 0; face < Face.COUNT; face++) {
            meshFaces(snapshot, kind, face, own, fluid && face == Face.UP ? own : hiding, mesh);
        }
    }

    private void findUneven(Snapshot snapshot) {
        if ((snapshot.kindsPresent & Kind.SHALLOW) == 0) Arrays.fill(uneven, 0);
        else RowMasks.of(snapshot, Kind.SHALLOW, uneven);
        for (int row = 0; row < RowMasks.ROWS - Snapshot.SIDE; row++) uneven[row] |= own[row + Snapshot.SIDE];
    }

    private void meshFaces(Snapshot snapshot, int kind, int face, int[] cells, int[] hiders, SectionMesh mesh) {
        long occupied = face <= Face.EAST ? findAlongX(face, cells, hiders) : find(face, cells, hiders);
        shade(snapshot, kind, face, occupied);
        merge(snapshot.origin, face, occupied, mesh);
    }

    /** Fills {@link #faces} for a y or z direction, and returns a mask of the words that hold any. */
    private long find(int face, int[] cells, int[] hiders) {
        int sliceStep = face <= Face.UP ? Snapshot.SIDE : 1;
        int step = face <= Face.UP ? 1 : Snapshot.SIDE;
        int front = (2 * (face & 1) - 1) * sliceStep;
        long occupied = 0;
        for (int word = 0; word < WORDS; word++) {
            int row = RowMasks.row(0, 0) + (word >> 2) * sliceStep + (word & 3) * 4 * step;
            long bits = inner(cells[row] & ~hiders[row + front])
                    | inner(cells[row + step] & ~hiders[row + step + front]) << 16
                    | inner(cells[row + 2 * step] & ~hiders[row + 2 * step + front]) << 32
                    | inner(cells[row + 3 * step] & ~hiders[row + 3 * step + front]) << 48;
            faces[word] = bits;
            occupied |= (bits | -bits) >>> 63 << word;
        }
        return occupied;
    }

    /** The same for an x direction, where the bits of a row belong to sixteen different slices. */
    private long findAlongX(int face, int[] cells, int[] hiders) {
        int front = 2 * face;
        long any = 0;
        for (int word = 0; word < WORDS; word++) {
            int row = RowMasks.row(word >> 2, (word & 3) * 4);
            long bits = inner(cells[row] & ~(hiders[row] << 1 >>> front))
                    | inner(cells[row + 1] & ~(hiders[row + 1] << 1 >>> front)) << 16
                    | inner(cells[row + 2] & ~(hiders[row + 2] << 1 >>> front)) << 32
                    | inner(cells[row + 3] & ~(hiders[row + 3] << 1 >>> front)) << 48;
            unturned[word] = bits;
            any |= (bits | -bits) >>> 63 << word;
        }
        Arrays.fill(faces, 0);
        long occupied = 0;
        for (; any != 0; any &= any - 1) {
            int word = Long.numberOfTrailingZeros(any);
            for (long bits = unturned[word]; bits != 0; bits &= bits - 1) {
                int cell = word << 6 | Long.numberOfTrailingZeros(bits);
                int turned = (cell & 15) << 8 | cell >> 4;
                faces[turned >> 6] |= 1L << turned;
                occupied |= 1L << (turned >> 6);
            }
        }
        return occupied;
    }

    private static long inner(int row) {
        return row >>> 1 & 0xFFFF;
    }

    /** Works out the shade and look of each face, and which faces equal the ones before them. */
    private void shade(Snapshot snapshot, int kind, int face, long occupied) {
        int stepU = Snapshot.stride(Face.axisU(face));
        int stepV = Snapshot.stride(Face.axisV(face));
        int stepSlice = Snapshot.stride(face >> 1);
        boolean fluid = kind >= Kind.WATER;
        int toLit = fluid ? 0 : (2 * (face & 1) - 1) * stepSlice;
        for (; occupied != 0; occupied &= occupied - 1) {
            int word = Long.numberOfTrailingZeros(occupied);
            int first = Snapshot.index(0, 0, 0) + (word >> 2) * stepSlice + (word & 3) * 4 * stepV;
            long sameU = 0;
            long sameV = 0;
            for (long bits = faces[word]; bits != 0; bits &= bits - 1) {
                int bit = Long.numberOfTrailingZeros(bits);
                int cell = first + (bit >> 4) * stepV + (bit & 15) * stepU;
                long shade = shadeOf(snapshot.samples, cell + toLit, stepU, stepV);
                int look = fluid
                        ? fluidLook(snapshot, cell, face, kind)
                        : snapshot.looks.look(snapshot.states[cell], face);
                int at = LEAD + (word << 6 | bit);
                // Both are under 2^63, so subtracting one sets the top bit only where nothing differs.
                sameU |= ((shades[at - 1] ^ shade) | (looks[at - 1] ^ look)) - 1 >>> 63 << bit;
                sameV |= ((shades[at - 16] ^ shade) | (looks[at - 16] ^ look)) - 1 >>> 63 << bit;
                shades[at] = shade;
                looks[at] = look;
            }
            joinsU[word] = sameU & ~FIRST_COLUMN;
            joinsV[word] = sameV;
        }
    }

    private static long shadeOf(char[] samples, int centre, int stepU, int stepV) {
        // The corners at low v take the low half of each sum, and those at high v the high half.
        long before = samples[centre - stepU] * 0x1_0000_0001L;
        long after = samples[centre + stepU] * 0x1_0000_0001L;
        long sidesU = before | after << 16;
        long sidesV = (samples[centre - stepV] | (long) samples[centre + stepV] << 32) * 0x1_0001L;
        long diagonals = samples[centre - stepV - stepU]
                | (long) samples[centre - stepV + stepU] << 16
                | (long) samples[centre + stepV - stepU] << 32
                | (long) samples[centre + stepV + stepU] << 48;
        long pinched = (sidesU & sidesV & Shade.OPAQUE * FIRST_COLUMN) << 2;
        return samples[centre] * FIRST_COLUMN + sidesU + sidesV + diagonals + pinched;
    }

    private int fluidLook(Snapshot snapshot, int cell, int face, int kind) {
        int row = cell / Snapshot.SIDE;
        int around = (uneven[row - 1] | uneven[row] | uneven[row + 1]) >>> (cell - row * Snapshot.SIDE - 1) & 7;
        return face == Face.UP && around == 0 ? FluidSurface.CALM_TOP : FluidSurface.look(snapshot, cell, face, kind);
    }

    /** Takes the first face that is left, and grows it along u and then along v, until none is left. */
    private void merge(int origin, int face, long occupied, SectionMesh mesh) {
        int placeU = placeStep(Face.axisU(face));
        int placeV = placeStep(Face.axisV(face));
        int placeSlice = placeStep(face >> 1);
        for (; occupied != 0; occupied &= occupied - 1) {
            int word = Long.numberOfTrailingZeros(occupied);
            for (long left = faces[word]; left != 0; left = faces[word]) {
                int bit = Long.numberOfTrailingZeros(left);
                int first = word << 6 | bit;
                int width = 1 + Long.numberOfTrailingZeros(~((left & joinsU[word]) >>> bit >>> 1));
                long run = (1L << width) - 1;
                faces[word] = left & ~(run << bit);
                int next = first + 16;
                // A shift takes its count modulo 64, which is the place within the word.
                while ((next & 0xF0) != 0 && (~(faces[next >> 6] & joinsV[next >> 6]) & run << next) == 0) {
                    faces[next >> 6] &= ~(run << next);
                    next += 16;
                }
                int place = origin + (first & 15) * placeU + (first >> 4 & 15) * placeV + (first >> 8) * placeSlice;
                mesh.add(place, Quad.form(face, width, (next - first) >> 4, looks[LEAD + first]), shades[LEAD + first]);
            }
        }
    }

    private static int placeStep(int axis) {
        return Quad.place(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0);
    }

    private void meshTorches(Snapshot snapshot, SectionMesh mesh) {
        if ((snapshot.kindsPresent & Kind.TORCH) == 0) return;
        RowMasks.of(snapshot, Kind.TORCH, own);
        for (int row = 0; row < 256; row++) {
            int y = row >> 4;
            int z = row & 15;
            for (long bits = inner(own[RowMasks.row(y, z)]); bits != 0; bits &= bits - 1) {
                int x = Long.numberOfTrailingZeros(bits);
                int cell = Snapshot.index(x, y, z);
                for (int face = 0; face < Face.COUNT; face++) {
                    int form = Quad.form(face, 1, 1, snapshot.looks.look(snapshot.states[cell], face));
                    mesh.add(snapshot.origin + Quad.place(x, y, z), form, 4 * snapshot.samples[cell] * FIRST_COLUMN);
                }
            }
        }
    }
}
