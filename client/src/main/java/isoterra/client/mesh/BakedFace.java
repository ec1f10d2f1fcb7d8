package isoterra.client.mesh;

import isoterra.client.look.ModelBox;
import isoterra.client.look.ModelFace;
import isoterra.client.texture.Tiles;
import isoterra.sim.block.Face;
import java.util.ArrayList;
import java.util.List;

/** One side of a box of a block's model, as all of a {@link ShapedQuad} but its place and its light. Immutable. */
final class BakedFace {
    /** A box that is thinner than this in any direction darkens no corner of its own model. */
    private static final int THINNEST_OCCLUDER = 4;

    final int face;
    final int lowU;
    final int lowV;
    final int highU;
    final int highV;
    final int inset;
    /** Whether it lies in the cell's side, where a neighbour can hide it. */
    final boolean onBorder;
    /** A bit for each corner that another box of the same model stands over. */
    final int darkCorners;

    final long head;
    final long tail;

    private final int layer;
    private final boolean solid;

    private BakedFace(ModelBox box, ModelFace look, List<ModelBox> model, Tiles tiles) {
        face = indexOf(look.side());
        lowU = box.min(FaceIndex.axisU(face));
        lowV = box.min(FaceIndex.axisV(face));
        highU = box.max(FaceIndex.axisU(face));
        highV = box.max(FaceIndex.axisV(face));
        // A plate that lies flat against the far side is lifted off it, or it would fight with the wall there.
        inset = Math.min(15, look.side().isHigh() ? 16 - box.max(face >> 1) : box.min(face >> 1));
        onBorder = inset == 0 && box.lean() == null;
        layer = tiles.layer(look.texture());
        solid = !tiles.tile(layer).hasHoles();
        int dark = 0;
        for (int corner = 0; corner < 4; corner++) dark |= isOccluded(corner, model) ? 1 << corner : 0;
        darkCorners = dark;
        int placement = lowU
                | lowV << 4
                | inset << 8
                | (look.offsetU() & 15) << 12
                | (look.offsetV() & 15) << 16
                | (look.tinted() ? 1 << 20 : 0);
        head = Quad.head(look.glowing() ? 1 << 31 : 0, Quad.form(face, highU - lowU, highV - lowV, placement));
        long lean = box.lean() == null ? 0 : indexOf(box.lean()) + 1;
        long high = layer >> 8 | (look.quarterTurns() & 3) << 2 | (look.mirrored() ? 1 << 4 : 0) | lean << 5;
        tail = (layer & 0xFFL) << 24 | high << 56;
    }

    /** Bakes a model, less the faces that have no area or that its other boxes cover. */
    static BakedFace[] of(List<ModelBox> model, Tiles tiles) {
        List<BakedFace> faces = new ArrayList<>();
        for (ModelBox box : model) {
            for (ModelFace look : box.faces()) {
                BakedFace baked = new BakedFace(box, look, model, tiles);
                boolean hidden = baked.highU == baked.lowU || baked.highV == baked.lowV;
                for (ModelBox other : model) {
                    // A box does not cover its own faces, since they look out of it.
                    hidden = hidden || (box.lean() == null && baked.isCoveredBy(other, tiles));
                }
                if (!hidden) faces.add(baked);
            }
        }
        return faces.toArray(new BakedFace[0]);
    }

    /** Whether a face of the next cell that lies against it hides it. One with holes hides only its own kind, as glass does. */
    boolean isHiddenBy(BakedFace other) {
        return (other.solid || other.layer == layer)
                && other.lowU <= lowU
                && other.highU >= highU
                && other.lowV <= lowV
                && other.highV >= highV;
    }

    /** Picks the faces that lie in one side of their cell. */
    static BakedFace[] onBorder(BakedFace[] faces, int face) {
        List<BakedFace> picked = new ArrayList<>();
        for (BakedFace baked : faces) {
            if (baked.onBorder && baked.face == face) picked.add(baked);
        }
        return picked.toArray(new BakedFace[0]);
    }

    private static int indexOf(Face side) {
        return 2 * side.axis() + (side.isHigh() ? 1 : 0);
    }

    private boolean isCoveredBy(ModelBox other, Tiles tiles) {
        if (!holds(other, lowU + 0.5, lowV + 0.5) || !holds(other, highU - 0.5, highV - 0.5)) return false;
        for (ModelFace look : other.faces()) {
            int otherLayer = tiles.layer(look.texture());
            if (otherLayer != layer && tiles.tile(otherLayer).hasHoles()) return false;
        }
        return true;
    }

    private boolean isOccluded(int corner, List<ModelBox> model) {
        for (ModelBox other : model) {
            boolean thick = true;
            for (int axis = 0; axis < 3; axis++) thick &= other.max(axis) - other.min(axis) >= THINNEST_OCCLUDER;
            for (int near = 0; thick && near < 4; near++) {
                double u = ((corner & 1) == 0 ? lowU : highU) + (near & 1) - 0.5;
                double v = (corner < 2 ? lowV : highV) + (near >> 1) - 0.5;
                if (holds(other, u, v)) return true;
            }
        }
        return false;
    }

    /** Whether an upright box holds the point just in front of a place in this face's plane. */
    private boolean holds(ModelBox box, double u, double v) {
        double depth = (face & 1) == 0 ? inset - 0.5 : 16.5 - inset;
        return box.lean() == null
                && spans(box, face >> 1, depth)
                && spans(box, FaceIndex.axisU(face), u)
                && spans(box, FaceIndex.axisV(face), v);
    }

    private static boolean spans(ModelBox box, int axis, double at) {
        return at > box.min(axis) && at < box.max(axis);
    }
}
