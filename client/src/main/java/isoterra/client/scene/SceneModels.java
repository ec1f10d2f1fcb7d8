package isoterra.client.scene;

import isoterra.client.scene.Scene.Figure;
import isoterra.client.scene.Scene.LooseBlock;
import isoterra.client.scene.Scene.Target;
import isoterra.client.texture.ItemLook;
import isoterra.client.texture.Tiles;
import isoterra.sim.block.Cell;
import isoterra.sim.block.Shape;
import org.joml.Matrix4f;

/** Turns a scene into one {@link ModelMesh}: first the bodies, then the markers, then the first-person hand. */
public final class SceneModels {
    private static final float SWELLING_SECONDS = 0.4f;

    private final ModelMesh mesh = new ModelMesh();
    private final Tiles tiles;
    private final FigureModel figures;
    private final Markers markers;
    private final Matrix4f transform = new Matrix4f();
    private int markersStart;
    private int handStart;

    public SceneModels(Tiles tiles) {
        this.tiles = tiles;
        figures = new FigureModel(mesh, tiles);
        markers = new Markers(mesh, tiles);
    }

    public ModelMesh mesh() {
        return mesh;
    }

    /** The index of the first quad of the markers. */
    public int markersStart() {
        return markersStart;
    }

    /** The index of the first quad of the hand, which is in the eye's own coordinates. */
    public int handStart() {
        return handStart;
    }

    public void build(Scene scene, Surroundings world) {
        Camera camera = scene.camera;
        mesh.clear();
        for (Figure figure : scene.figures) {
            lightAt(world, figure.x(), figure.y() + 1.2, figure.z());
            figures.add(figure, camera, scene.animationSeconds);
        }
        for (LooseBlock block : scene.looseBlocks) {
            lightAt(world, block.x(), block.y() + 0.5, block.z());
            add(block, camera);
        }

        markersStart = mesh.quadCount();
        mesh.light(0, 0);
        Target target = scene.target;
        if (target != null) {
            int cell = world.cell(target.blockX(), target.blockY(), target.blockZ());
            markers.addTarget(target, Cell.block(cell).shape() == Shape.TORCH, camera);
        }
        if (scene.chunkBorders) markers.addChunkBorders(camera, world.height());

        handStart = mesh.quadCount();
        if (scene.hand != null) {
            lightAt(world, camera.x(), camera.y(), camera.z());
            figures.add(scene.hand);
        }
    }

    private void add(LooseBlock block, Camera camera) {
        float fuse = block.fuseSeconds();
        float swelling = fuse < 0 ? 0 : Math.max(0, 1 - fuse / SWELLING_SECONDS);
        mesh.paint(0xFFFFFF, 1, fuse >= 0 && fuse % 0.5f < 0.25f ? 0.6f : 0);
        transform
                .translation((float) (block.x() - camera.x()), (float) (block.y() + 0.5 - camera.y()), (float)
                        (block.z() - camera.z()))
                .scale(0.99f + 0.25f * swelling * swelling);
        ItemModels.add(mesh, tiles, transform, ItemLook.of(tiles, block.block()));
    }

    /** Blends the light of the clear cells around a point, so that it does not jump as a body moves. */
    private void lightAt(Surroundings world, double x, double y, double z) {
        double sky = 0;
        double glow = 0;
        double total = 1e-9;
        for (int corner = 0; corner < 8; corner++) {
            int cellX = (int) Math.floor(x - 0.5) + (corner & 1);
            int cellY = (int) Math.floor(y - 0.5) + (corner >> 1 & 1);
            int cellZ = (int) Math.floor(z - 0.5) + (corner >> 2);
            int cell = world.cell(cellX, cellY, cellZ);
            if (cell != Cell.UNLOADED && Cell.block(cell).opaque()) continue;
            double weight = nearness(x, cellX) * nearness(y, cellY) * nearness(z, cellZ);
            sky += weight * world.skyLight(cellX, cellY, cellZ);
            glow += weight * world.glow(cellX, cellY, cellZ);
            total += weight;
        }
        mesh.light((float) (sky / total), (float) (glow / total));
    }

    private static double nearness(double position, int cell) {
        return 1 - Math.abs(position - cell - 0.5);
    }
}
