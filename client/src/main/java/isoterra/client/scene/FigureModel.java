package isoterra.client.scene;

import isoterra.client.mesh.Face;
import isoterra.client.scene.Scene.Figure;
import isoterra.client.scene.Scene.Hand;
import isoterra.client.texture.ItemLook;
import isoterra.client.texture.Tiles;
import org.joml.Math;
import org.joml.Matrix4f;

/** Poses a player: head, body, two arms and two legs, measured in pixels of their skin and facing -z. */
final class FigureModel {
    private static final float PIXEL = 1.8f / 32;
    private static final float PI = (float) Math.PI;

    private final ModelMesh mesh;
    private final Tiles tiles;
    private final Matrix4f hips = new Matrix4f();
    private final Matrix4f chest = new Matrix4f();
    private final Matrix4f part = new Matrix4f();

    FigureModel(ModelMesh mesh, Tiles tiles) {
        this.mesh = mesh;
        this.tiles = tiles;
    }

    void add(Figure figure, Camera camera, double seconds) {
        float stride = Math.sin(figure.walkPhase()) * figure.walkAmount();
        float lean = figure.sneaking() ? 0.5f : 0;
        float strike = Math.sin(Math.sqrt(figure.swing()) * PI);
        float breath = 0.05f + 0.025f * (float) Math.sin(seconds * 1.7);
        mesh.paint(figure.shirtRgb(), 1, 0);

        hips.translation((float) (figure.x() - camera.x()), (float) (figure.y() - camera.y()), (float)
                        (figure.z() - camera.z()))
                .rotateY(figure.bodyYaw())
                .scale(PIXEL)
                .translate(0, 12 - 1.2f * Math.abs(stride), 7 * lean);
        for (int side = -1; side <= 1; side += 2) {
            // A hair apart in depth, or the two would flicker where they touch.
            hips.translate(2 * side, 0, 0.02f * side, part).rotateX(0.8f * side * stride);
            addLimb("leg", 0);
        }

        hips.translate(0, -3 * lean, 0, chest).rotateX(-lean).rotateY(0.25f * strike);
        mesh.box(-4, 0, -2.1f, 8, 12, 4.2f);
        for (int face = 0; face < Face.COUNT; face++) {
            int layer = tiles.layer(face == Face.NORTH ? "shirt_front" : "shirt_back");
            mesh.face(chest, face, layer, 0, 0, face <= Face.EAST ? 4 : 8, face >> 1 == 1 ? 4 : 12);
        }

        chest.translate(0, 12, 0, part)
                .rotateY(-0.25f * strike)
                .rotateX(lean)
                .rotateY(figure.yaw() - figure.bodyYaw())
                .rotateX(figure.pitch());
        addHead();

        chest.translate(-6, 10, 0, part).rotateX(0.7f * stride + 0.4f * lean).rotateZ(-breath);
        addLimb("arm", 2);
        float raised = figure.item().isEmpty() ? -0.7f * stride : 0.4f - 0.35f * stride;
        chest.translate(6, 10, 0, part)
                .rotateX(raised + 0.4f * lean + 1.4f * strike)
                .rotateZ(breath);
        addLimb("arm", 2);
        if (figure.item().isEmpty()) return;

        ItemLook look = ItemLook.of(tiles, figure.item());
        if (look.stick()) part.translate(0, -7, -3.8f).rotateX(-0.9f).scale(16).translate(0, 0.19f, 0);
        else if (look.flat()) part.translate(0, -12, -1.5f).rotateX(-0.4f).scale(9);
        else part.translate(0, -10, -3).rotateX(-0.3f).rotateY(PI / 4).scale(6);
        mesh.paint(0xFFFFFF, 1, 0);
        ItemModels.add(mesh, tiles, part, look);
    }

    /** Adds the first-person arm or its item, in the eye's own coordinates. */
    void add(Hand hand) {
        float strike = Math.sin(Math.sqrt(hand.swing()) * PI);
        float follow = Math.sin(hand.swing() * hand.swing() * PI);
        float lift = Math.sin(Math.sqrt(hand.swing()) * 2 * PI);
        float sway = Math.sin(hand.walkPhase()) * hand.walkAmount();
        float bounce = Math.abs(Math.cos(hand.walkPhase())) * hand.walkAmount();
        mesh.paint(0xFFFFFF, 1, 0);
        part.translation(
                        0.72f - 0.4f * strike + 0.025f * sway,
                        -0.6f + 0.16f * lift + 0.12f * strike - 0.03f * bounce - 0.7f * hand.lowered(),
                        -1.1f - 0.2f * Math.sin(hand.swing() * PI))
                .rotateY(0.3f * follow)
                .rotateX(-0.65f * strike);
        if (hand.item().isEmpty()) {
            part.translate(0.16f, -0.2f, 0.3f)
                    .rotateY(-0.05f)
                    .rotateX(2.0f)
                    .rotateY(-0.1f)
                    .scale(0.05f);
            addLimb("skin", 0);
            return;
        }
        ItemLook look = ItemLook.of(tiles, hand.item());
        if (look.stick())
            part.translate(0, 0.28f, 0)
                    .rotateX(-0.2f)
                    .rotateZ(0.1f)
                    .rotateY(0.2f)
                    .scale(0.8f);
        else if (look.flat())
            part.translate(0.04f, 0.08f, 0).rotateY(-0.15f).rotateZ(0.08f).scale(0.46f);
        else part.translate(0.06f, 0, 0).rotateX(0.15f).rotateY(0.2f).scale(0.36f);
        ItemModels.add(mesh, tiles, part, look);
    }

    /** An arm or a leg that hangs from a joint {@code top} pixels below its upper end. */
    private void addLimb(String tile, float top) {
        mesh.box(-2, top - 12, -2, 4, 12, 4);
        for (int face = 0; face < Face.COUNT; face++) {
            boolean end = face >> 1 == 1;
            mesh.face(part, face, tiles.layer(tile), 4 * (face & 3), face == Face.DOWN ? 10 : 0, 4, end ? 4 : 12);
        }
    }

    private void addHead() {
        mesh.box(-4, 0, -4, 8, 8, 8);
        mesh.face(part, Face.NORTH, tiles.layer("face"), 0, 0, 8, 8);
        mesh.face(part, Face.WEST, tiles.layer("head_side"), 0, 0, 8, 8);
        mesh.face(part, Face.EAST, tiles.layer("head_side"), 8, 0, -8, 8);
        mesh.face(part, Face.SOUTH, tiles.layer("hair"), 0, 0, 8, 8);
        mesh.face(part, Face.UP, tiles.layer("hair"), 8, 0, 8, 8);
        mesh.face(part, Face.DOWN, tiles.layer("skin"), 0, 0, 8, 8);
    }
}
