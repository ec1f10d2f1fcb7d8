package isoterra.client.render.pass;

import isoterra.client.horizon.FarLand;
import isoterra.client.horizon.FarTile;
import isoterra.client.render.device.Device;
import isoterra.client.render.device.Image;
import isoterra.client.render.device.Sampler;
import isoterra.client.render.gpu.GpuTexture;
import isoterra.client.render.gpu.TextureFormat;
import isoterra.client.render.gpu.TextureSpec;
import isoterra.client.stream.ShownChunks;
import org.jspecify.annotations.Nullable;

/** The textures that {@code far_march.glsl} and {@code far_surface.glsl} read. Each level wraps, as its slots do. */
final class FarTextures {
    static final int SIDE = FarLand.SLOTS * FarTile.SIDE;

    private final Device device;
    private final Image shownChunks;

    // These are large, so they are not made until the land is asked for.
    private @Nullable Image shapes;
    private @Nullable Image colours;

    FarTextures(Device device) {
        this.device = device;
        shownChunks = new Image(
                device,
                TextureSpec.flat(TextureFormat.R8, ShownChunks.SIDE, ShownChunks.SIDE, TextureSpec.Filter.NEAREST));
    }

    void makeRoomForTiles() {
        if (shapes == null) shapes = new Image(device, layers(FarLand.LEVELS).withLevels(FarTile.MIPS));
        if (colours == null) colours = new Image(device, layers(FarLand.LEVELS * FarTile.COLOUR_LAYERS));
    }

    void write(FarTile tile) {
        if (shapes == null || colours == null) throw new IllegalStateException("no room has been made for tiles");
        for (int mip = 0; mip < FarTile.MIPS; mip++) shapes.texture().write(slot(tile.place, mip, 1), tile.shapes[mip]);
        colours.texture().write(slot(tile.place, 0, FarTile.COLOUR_LAYERS), tile.colours);
    }

    void write(ShownChunks chunks) {
        shownChunks.texture().write(shownChunks.texture().spec().whole(0), chunks.shown);
    }

    boolean hasRoomForTiles() {
        return shapes != null;
    }

    void bind() {
        shownChunks.bind(Sampler.SHOWN_CHUNKS);
        if (shapes != null) shapes.bind(Sampler.FAR_SHAPES);
        if (colours != null) colours.bind(Sampler.FAR_COLOURS);
    }

    private static TextureSpec layers(int count) {
        return TextureSpec.array(TextureFormat.RGBA8, SIDE, count, TextureSpec.Filter.LINEAR)
                .repeating();
    }

    private static GpuTexture.Region slot(FarTile.Place place, int mip, int layers) {
        int side = FarTile.SIDE >> mip;
        int x = side * (place.tileX() & (FarLand.SLOTS - 1));
        int y = side * (place.tileZ() & (FarLand.SLOTS - 1));
        return new GpuTexture.Region(mip, x, y, layers * place.level(), side, side, layers);
    }
}
