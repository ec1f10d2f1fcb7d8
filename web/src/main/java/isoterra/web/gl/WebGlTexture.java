package isoterra.web.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import isoterra.client.render.gpu.Gpu;
import isoterra.client.render.gpu.GpuTexture;
import isoterra.client.render.gpu.TextureFormat;
import isoterra.client.render.gpu.TextureSpec;
import org.teavm.jso.typedarrays.ArrayBufferView;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLTexture;

/** A texture object. It is set up and written through a unit that no program reads. */
final class WebGlTexture implements GpuTexture {
    /** Stages a run of the texels that are being written. */
    private interface Texels {
        ArrayBufferView stage(int first, int count);
    }

    /** TeaVM's bindings lack this one. */
    private static final int RGBA8 = 0x8058;

    final WebGLTexture handle;
    final int target;

    private final WebGlState state;
    private final WebGL2RenderingContext gl;
    private final TextureSpec spec;

    WebGlTexture(WebGlState state, TextureSpec spec) {
        this.state = state;
        this.spec = spec;
        gl = state.gl;
        handle = gl.createTexture();
        target = switch (spec.shape()) {
            case FLAT -> TEXTURE_2D;
            case ARRAY -> TEXTURE_2D_ARRAY;
            case VOLUME -> TEXTURE_3D;
        };
        bind();
        int format = internalFormat(spec.format());
        if (target == TEXTURE_2D) gl.texStorage2D(target, spec.levels(), format, spec.width(), spec.height());
        else gl.texStorage3D(target, spec.levels(), format, spec.width(), spec.height(), spec.depth());
        boolean smooth = spec.filter() == TextureSpec.Filter.LINEAR || spec.filter() == TextureSpec.Filter.TRILINEAR;
        int magnifying = smooth ? LINEAR : NEAREST;
        gl.texParameteri(target, TEXTURE_MAG_FILTER, magnifying);
        gl.texParameteri(target, TEXTURE_MIN_FILTER, spec.levels() == 1 ? magnifying : mipmapFilter(spec.filter()));
        for (int axis : new int[] {TEXTURE_WRAP_S, TEXTURE_WRAP_T, TEXTURE_WRAP_R}) {
            gl.texParameteri(target, axis, spec.repeats() ? REPEAT : CLAMP_TO_EDGE);
        }
    }

    @Override
    public TextureSpec spec() {
        return spec;
    }

    @Override
    public void write(Region region, int[] argb) {
        upload(region, RGBA, UNSIGNED_BYTE, 1, (first, count) -> state.staging.rgba(argb, first, count));
    }

    @Override
    public void write(Region region, byte[] values) {
        upload(region, RED, UNSIGNED_BYTE, 1, (first, count) -> state.staging.of(values, first, count));
    }

    @Override
    public void write(Region region, float[] rgb) {
        upload(region, RGB, FLOAT, 3, (first, count) -> state.staging.of(rgb, 3 * first, 3 * count));
    }

    @Override
    public void write(Region region, long[] longs, int firstLong) {
        upload(
                region,
                RGBA_INTEGER,
                UNSIGNED_INT,
                4,
                (first, count) -> state.staging.of(longs, firstLong + 2 * first, 2 * count));
    }

    @Override
    public void close() {
        if (!isGone()) gl.deleteTexture(handle);
    }

    /** Whether it went with a context that has since been replaced. */
    boolean isGone() {
        return state.isRetired();
    }

    private void bind() {
        gl.activeTexture(TEXTURE0 + Gpu.MAX_SAMPLERS);
        gl.bindTexture(target, handle);
    }

    /** Uploads as many whole layers at a time as can be staged, or else as many rows. */
    private void upload(Region box, int channels, int type, int wordsEach, Texels texels) {
        if (isGone() || box.texels() == 0) return;
        bind();
        int mostRows = Staging.WORDS / (wordsEach * box.width());
        int mostLayers = Math.max(1, mostRows / box.height());
        for (int z = 0; z < box.depth(); z += mostLayers) {
            for (int y = 0; y < box.height(); y += mostRows) {
                int layers = Math.min(mostLayers, box.depth() - z);
                int rows = Math.min(mostRows, box.height() - y);
                ArrayBufferView part = texels.stage((z * box.height() + y) * box.width(), layers * rows * box.width());
                if (target == TEXTURE_2D) {
                    gl.texSubImage2D(
                            target, box.level(), box.x(), box.y() + y, box.width(), rows, channels, type, part);
                } else {
                    gl.texSubImage3D(
                            target,
                            box.level(),
                            box.x(),
                            box.y() + y,
                            box.z() + z,
                            box.width(),
                            rows,
                            layers,
                            channels,
                            type,
                            part);
                }
            }
        }
    }

    private static int mipmapFilter(TextureSpec.Filter filter) {
        return switch (filter) {
            case NEAREST -> NEAREST_MIPMAP_NEAREST;
            case LINEAR -> LINEAR_MIPMAP_NEAREST;
            case NEAREST_ACROSS_LEVELS -> NEAREST_MIPMAP_LINEAR;
            case TRILINEAR -> LINEAR_MIPMAP_LINEAR;
        };
    }

    private static int internalFormat(TextureFormat format) {
        return switch (format) {
            case R8 -> R8;
            case RGBA8 -> RGBA8;
            case SRGB8_ALPHA8 -> SRGB8_ALPHA8;
            case RGB10_A2 -> RGB10_A2;
            case RGBA16F -> RGBA16F;
            case R32F -> R32F;
            case RG32F -> RG32F;
            case RGB32F -> RGB32F;
            case RGBA32F -> RGBA32F;
            case RGBA32UI -> RGBA32UI;
            case DEPTH24_STENCIL8 -> DEPTH24_STENCIL8;
        };
    }
}
