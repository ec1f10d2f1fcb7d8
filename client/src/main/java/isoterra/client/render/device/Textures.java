package isoterra.client.render.device;

import isoterra.client.render.gpu.GraphicsUnavailable;
import isoterra.client.render.gpu.TextureFormat;
import isoterra.client.render.gpu.TextureSpec;
import isoterra.client.render.gpu.TextureSpec.Filter;
import isoterra.client.texture.NoiseMap;
import isoterra.client.texture.Tile;
import isoterra.client.texture.Tiles;
import java.util.function.BiFunction;

/** The mipmapped array of tiles, and the noise map. */
public final class Textures {
    /** OpenGL 3.3 and WebGL 2 promise only 256 layers, which is too few. Direct3D 10 hardware has this many. */
    public static final int NEEDED_LAYERS = 512;

    private static final int TILE_LEVELS = 5;

    private final Image tileArray;
    private final Image noise;

    public Textures(Device device, Tiles tiles) {
        int layers = device.gpu.info().maxTextureLayers();
        if (layers < tiles.count())
            throw new GraphicsUnavailable("the game needs textures of " + tiles.count()
                    + " layers, and this graphics driver allows " + layers);
        tileArray = newTileArray(device, tiles, TextureFormat.RGBA8, Filter.NEAREST_ACROSS_LEVELS, Tile::mipmap);
        TextureSpec spec = TextureSpec.flat(TextureFormat.RGBA8, NoiseMap.SIZE, NoiseMap.SIZE, Filter.TRILINEAR);
        noise = new Image(device, spec.repeating().withAllLevels());
        Mipmaps.write(noise.texture(), NoiseMap.pixels());
    }

    /** Makes an array with a layer for each tile, of the ARGB pixels that a painter gives for each level. */
    public static Image newTileArray(
            Device device, Tiles tiles, TextureFormat format, Filter filter, BiFunction<Tile, Integer, int[]> painter) {
        TextureSpec spec = TextureSpec.array(format, Tile.SIZE, tiles.count(), filter)
                .repeating()
                .withLevels(TILE_LEVELS);
        Image array = new Image(device, spec);
        for (int level = 0; level < TILE_LEVELS; level++) {
            int area = (Tile.SIZE >> level) * (Tile.SIZE >> level);
            int[] pixels = new int[area * tiles.count()];
            for (int layer = 0; layer < tiles.count(); layer++) {
                System.arraycopy(painter.apply(tiles.tile(layer), level), 0, pixels, layer * area, area);
            }
            array.texture().write(spec.whole(level), pixels);
        }
        return array;
    }

    public void bind() {
        tileArray.bind(Sampler.TILES);
        noise.bind(Sampler.NOISE);
    }
}
