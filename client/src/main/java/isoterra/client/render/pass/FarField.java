package isoterra.client.render.pass;

import isoterra.client.horizon.FarBuilds;
import isoterra.client.horizon.FarLand;
import isoterra.client.horizon.FarTile;
import isoterra.client.render.device.Device;
import isoterra.client.render.device.UniformBlock;
import isoterra.client.scene.Camera;
import isoterra.client.scene.CameraMedium;
import isoterra.client.settings.Quality;
import isoterra.client.stream.ShownChunks;
import isoterra.client.stream.StreamedWorld;
import isoterra.client.texture.Tiles;
import org.joml.FrustumIntersection;
import org.jspecify.annotations.Nullable;

/**
 * The far land's textures, and the uniform block of {@code land.glsl}. It outlives a change of preset, and takes its 30
 * MiB only once the horizon has been turned on.
 */
public final class FarField {
    final ShownChunks chunks = new ShownChunks();

    private final int rock;
    private final Device device;
    private final UniformBlock block;
    private @Nullable FarTextures textures;
    private @Nullable FarBuilds builds;
    private @Nullable FarLand land;
    private double gapBlocks;

    public FarField(Device device, Tiles tiles) {
        rock = tiles.tile(tiles.layer("stone")).mipmap(4)[0];
        this.device = device;
        block = new UniformBlock(device, "Land", FarLand.LEVELS + 2);
        device.onClose(() -> {
            if (land != null) land.close();
        });
    }

    /** Under water or lava the view ends in murk, well within the chunks. */
    static boolean shows(RenderFrame frame) {
        return frame.horizon() && frame.scene().medium == CameraMedium.AIR;
    }

    /** Follows the eye, takes up what has been baked, and binds it all. */
    public void update(RenderFrame frame, Quality quality) {
        boolean showedGround = gapBlocks >= 16;
        gapBlocks = 0;
        if (frame.horizon()) {
            Camera eye = frame.scene().camera;
            if (textures == null) textures = new FarTextures(device);
            FarLand far = landOf(frame.world(), textures);
            FarLand.Focus focus = new FarLand.Focus(eye.x(), eye.z(), radiusCells(frame, quality), nearBlocks(frame));
            gapBlocks = chunks.find(frame.world(), eye);
            // In a world that has just been entered, a frame with the ground round the player comes first.
            if (frame.scene().patient
                    || far.hasBegun()
                    || showedGround
                    || frame.world().isLoaded()) {
                textures.makeRoomForTiles();
                if (frame.scene().patient) far.complete(focus, sectorRead(frame, quality));
                else far.update(focus);
            }
            if (chunks.hasChanged()) textures.write(chunks);
        }
        send(frame);
    }

    /** Whether any land has been asked for. Until then there is nothing to march. */
    boolean hasLand() {
        return textures != null && textures.hasRoomForTiles();
    }

    /** How far it is along the ground to the nearest chunk that is not drawn. */
    double gapBlocks() {
        return gapBlocks;
    }

    /** Gives the shaders the land as the frame's own eye has it. */
    void send(RenderFrame frame) {
        send(frame, frame.scene().camera, gapBlocks, 0);
        if (textures != null) textures.bind();
    }

    /** Gives them the land round an eye that is so many blocks from the one that it was baked for. */
    void send(RenderFrame frame, Camera eye, double gap, double awayBlocks) {
        double landBlocks = nearBlocks(frame);
        FarLand far = frame.horizon() ? land : null;
        for (int level = 0; far != null && level < FarLand.LEVELS; level++) {
            double reach = far.reachBlocks(level);
            block.put(wrapped(eye.x(), level), wrapped(eye.z(), level), Math.max(0, reach - awayBlocks), 1 << level);
            if (shows(frame)) landBlocks = Math.max(landBlocks, reach);
        }
        double seaHeight = frame.world().terrain().seaLevel() + CameraMedium.SOURCE_HEIGHT;
        block.at(FarLand.LEVELS).put(landBlocks, gap, far == null ? 0 : far.ceiling(), seaHeight);
        block.put((rock >> 16 & 255) / 255.0, (rock >> 8 & 255) / 255.0, (rock & 255) / 255.0, shows(frame) ? 1 : 0);
        block.send();
    }

    /** The other presets look toward the sun too, for the shadows of hills. */
    private static FarLand.Sector sectorRead(RenderFrame frame, Quality quality) {
        if (!frame.scene().still || quality != Quality.FAST) return FarLand.Sector.ALL_ROUND;
        FrustumIntersection frustum = new FrustumIntersection(frame.viewProjection(), false);
        float floor = (float) -frame.scene().camera.y();
        int sides = FrustumIntersection.PLANE_MASK_NX
                | FrustumIntersection.PLANE_MASK_PX
                | FrustumIntersection.PLANE_MASK_NY
                | FrustumIntersection.PLANE_MASK_PY;
        return (west, north, side) -> {
            float x = (float) west;
            float z = (float) north;
            int found = frustum.intersectAab(
                    x, floor, z, x + (float) side, floor + FarTile.MAX_HEIGHT + 1, z + (float) side, sides);
            return found == FrustumIntersection.INSIDE || found == FrustumIntersection.INTERSECT;
        };
    }

    private static int nearBlocks(RenderFrame frame) {
        return 16 * Math.max(1, frame.world().viewDistance());
    }

    /** Enough for a cell to be a few pixels wide, as far as the preset allows. */
    private static int radiusCells(RenderFrame frame, Quality quality) {
        int most = quality == Quality.FAST ? 144 : FarLand.MAX_RADIUS_CELLS;
        // Only a narrow view asks for more, so that the wider one of a sprint changes nothing.
        double zoom = Math.max(1, 60 / frame.scene().camera.fieldOfViewDegrees());
        return Math.max(FarLand.MIN_RADIUS_CELLS, Math.min(most, (int) (0.45 * zoom * frame.height())));
    }

    /** A coordinate in a level's texels. It is reduced in doubles, so the picture is as steady far out as at home. */
    private static double wrapped(double blocks, int level) {
        double cells = blocks / (1 << level);
        return cells - FarTextures.SIDE * Math.floor(cells / FarTextures.SIDE);
    }

    @SuppressWarnings("ReferenceEquality")
    private FarLand landOf(StreamedWorld world, FarTextures store) {
        if (land == null || builds != world.farBuilds()) {
            if (land != null) land.close();
            builds = world.farBuilds();
            land = new FarLand(world.terrain(), builds, world.jobs(), store::write);
        }
        return land;
    }
}
