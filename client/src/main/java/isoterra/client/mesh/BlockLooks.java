package isoterra.client.mesh;

import isoterra.client.look.BlockModel;
import isoterra.client.look.BlockModels;
import isoterra.client.texture.Tiles;
import isoterra.sim.block.Block;
import isoterra.sim.block.Blocks;
import isoterra.sim.block.Cell;
import isoterra.sim.block.Face;
import isoterra.sim.block.Fluids;
import isoterra.sim.block.Opacity;

/** The block registry as tables for the mesher: each state's {@link CellKind}, and the look of its faces. Immutable. */
public final class BlockLooks {
    private static final int FLUID_BYTES = 32;

    public static final BlockLooks STANDARD = new BlockLooks(Tiles.STANDARD);

    /** The kinds of air with each fluid byte, then those of the states. */
    private final byte[] kinds = new byte[Blocks.COUNT + FLUID_BYTES];

    private final char[] looks = new char[Blocks.COUNT * 8];

    private final BakedFace[][] faces = new BakedFace[Blocks.COUNT][];
    private final BakedFace[][] borderFaces = new BakedFace[Blocks.COUNT * 8][];

    private BlockLooks(Tiles tiles) {
        for (int fluid = 0; fluid < FLUID_BYTES; fluid++) {
            int kind = Fluids.isWater(fluid) ? CellKind.WATER : Fluids.isLava(fluid) ? CellKind.LAVA : 0;
            boolean full = Fluids.waterLevel(fluid) + Fluids.lavaLevel(fluid) == Fluids.FULL;
            kinds[fluid] = (byte) (kind == 0 || full ? kind : kind | CellKind.SHALLOW);
        }
        for (Block block : Blocks.all()) {
            kinds[FLUID_BYTES + block.state()] = (byte) kindOf(block);
            BlockModel model = BlockModels.of(block.state());
            faces[block.state()] = BakedFace.of(model.boxes(), tiles);
            for (int face = 0; face < FaceIndex.COUNT; face++) {
                borderFaces[block.state() * 8 + face] = BakedFace.onBorder(faces[block.state()], face);
                Face side = Face.along(face >> 1, (face & 1) == 1);
                int layer = tiles.layer(model.texture(side));
                looks[block.state() * 8 + face] = (char) (layer
                        | (face == FaceIndex.UP && tiles.turns(layer) ? Quad.TURNED : 0)
                        | (model.tinted(side) ? Quad.TINTED : 0)
                        | (model.kind() == BlockModel.Kind.TORCH ? Quad.TORCH : 0)
                        | (model.kind() == BlockModel.Kind.CROSS ? Quad.PLANT : 0)
                        | (BlockModels.isSheer(block) ? Quad.SHEER : 0)
                        | (block.is(Blocks.FIRE) ? Quad.FIRE : 0));
            }
        }
    }

    private static int kindOf(Block block) {
        BlockModel.Kind kind = BlockModels.of(block.state()).kind();
        if (kind == BlockModel.Kind.TORCH || kind == BlockModel.Kind.CROSS)
            return CellKind.SPRITE | (block.aquatic() ? CellKind.WATER : 0);
        if (block.opaque()) return CellKind.OPAQUE;
        if (kind == BlockModel.Kind.BOXES) {
            return block.opacity() == Opacity.ABSORBING ? CellKind.ABSORBING : CellKind.SHAPED;
        }
        if (kind != BlockModel.Kind.CUBE) return 0;
        return block.opacity() == Opacity.LEAFY ? CellKind.FOLIAGE : CellKind.GLASS;
    }

    /** Returns a cell's {@link CellKind} bits. A fluid byte counts only in air. */
    public int kind(int cell) {
        return kinds[Cell.isOpen(cell) ? cell : FLUID_BYTES + Cell.state(cell)] & 0xFF;
    }

    /** Returns the faces of a state of {@link CellKind#SHAPED}. */
    BakedFace[] faces(int state) {
        return faces[state];
    }

    /** Returns those of them that lie in one side of the cell. */
    BakedFace[] borderFaces(int state, int face) {
        return borderFaces[state * 8 + face];
    }

    /** Whether a torch or a plant has a face. The shader turns a plant's two into its diagonals. */
    public boolean shows(int state, int face) {
        return (look(state, face) & Quad.PLANT) == 0 || face % 4 == 0;
    }

    /** The look of a {@link Quad} for one face of a block. */
    public int look(int state, int face) {
        return looks[state * 8 + face];
    }
}
