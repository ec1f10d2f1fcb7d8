package isoterra.desktop.gl;

import static org.lwjgl.opengl.GL33C.*;

import isoterra.client.render.gpu.Gpu;
import isoterra.client.render.gpu.GpuTexture;
import isoterra.client.render.gpu.GraphicsUnavailable;
import isoterra.client.render.gpu.TextureFormat;
import isoterra.client.render.gpu.TextureSpec;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.lwjgl.system.MemoryUtil;

/** A texture object. It is set up and written through a unit that no program reads. */
final class GlTexture implements GpuTexture {
    final int name = glGenTextures();
    final int target;

    private final TextureSpec spec;

    GlTexture(TextureSpec spec) {
        this.spec = spec;
        target = switch (spec.shape()) {
            case FLAT -> GL_TEXTURE_2D;
            case ARRAY -> GL_TEXTURE_2D_ARRAY;
            case VOLUME -> GL_TEXTURE_3D;
        };
        bind();
        for (int level = 0; level < spec.levels(); level++) allocate(spec.whole(level));
        if (glGetTexLevelParameteri(target, 0, GL_TEXTURE_WIDTH) == 0) {
            glDeleteTextures(name);
            throw new GraphicsUnavailable("the graphics card is out of memory: lower the view distance or the quality");
        }
        boolean smooth = spec.filter() == TextureSpec.Filter.LINEAR || spec.filter() == TextureSpec.Filter.TRILINEAR;
        int magnifying = smooth ? GL_LINEAR : GL_NEAREST;
        glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, spec.levels() - 1);
        glTexParameteri(target, GL_TEXTURE_MAG_FILTER, magnifying);
        glTexParameteri(target, GL_TEXTURE_MIN_FILTER, spec.levels() == 1 ? magnifying : mipmapFilter(spec.filter()));
        for (int axis : new int[] {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
            glTexParameteri(target, axis, spec.repeats() ? GL_REPEAT : GL_CLAMP_TO_EDGE);
        }
    }

    @Override
    public TextureSpec spec() {
        return spec;
    }

    @Override
    public void write(Region region, int[] argb) {
        IntBuffer texels = MemoryUtil.memAllocInt(region.texels()).put(0, argb, 0, region.texels());
        writeAndFree(region, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, MemoryUtil.memAddress(texels));
    }

    @Override
    public void write(Region region, byte[] values) {
        ByteBuffer texels = MemoryUtil.memAlloc(region.texels()).put(0, values, 0, region.texels());
        writeAndFree(region, GL_RED, GL_UNSIGNED_BYTE, MemoryUtil.memAddress(texels));
    }

    @Override
    public void write(Region region, float[] rgb) {
        FloatBuffer texels = MemoryUtil.memAllocFloat(3 * region.texels()).put(0, rgb, 0, 3 * region.texels());
        writeAndFree(region, GL_RGB, GL_FLOAT, MemoryUtil.memAddress(texels));
    }

    @Override
    public void write(Region region, long[] longs, int firstLong) {
        int count = 2 * region.texels();
        long texels = MemoryUtil.memAddress(MemoryUtil.memAllocLong(count).put(0, longs, firstLong, count));
        writeAndFree(region, GL_RGBA_INTEGER, GL_UNSIGNED_INT, texels);
    }

    @Override
    public void close() {
        glDeleteTextures(name);
    }

    private void bind() {
        glActiveTexture(GL_TEXTURE0 + Gpu.MAX_SAMPLERS);
        glBindTexture(target, name);
    }

    private void allocate(Region box) {
        int format = internalFormat(spec.format());
        int channels =
                format == GL_DEPTH24_STENCIL8 ? GL_DEPTH_STENCIL : format == GL_RGBA32UI ? GL_RGBA_INTEGER : GL_RGBA;
        int type = format == GL_DEPTH24_STENCIL8 ? GL_UNSIGNED_INT_24_8 : GL_UNSIGNED_BYTE;
        if (target == GL_TEXTURE_2D) {
            glTexImage2D(target, box.level(), format, box.width(), box.height(), 0, channels, type, MemoryUtil.NULL);
        } else {
            glTexImage3D(
                    target,
                    box.level(),
                    format,
                    box.width(),
                    box.height(),
                    box.depth(),
                    0,
                    channels,
                    type,
                    MemoryUtil.NULL);
        }
    }

    private void writeAndFree(Region box, int channels, int type, long address) {
        bind();
        if (target == GL_TEXTURE_2D) {
            glTexSubImage2D(target, box.level(), box.x(), box.y(), box.width(), box.height(), channels, type, address);
        } else {
            glTexSubImage3D(
                    target,
                    box.level(),
                    box.x(),
                    box.y(),
                    box.z(),
                    box.width(),
                    box.height(),
                    box.depth(),
                    channels,
                    type,
                    address);
        }
        MemoryUtil.nmemFree(address);
    }

    private static int mipmapFilter(TextureSpec.Filter filter) {
        return switch (filter) {
            case NEAREST -> GL_NEAREST_MIPMAP_NEAREST;
            case LINEAR -> GL_LINEAR_MIPMAP_NEAREST;
            case NEAREST_ACROSS_LEVELS -> GL_NEAREST_MIPMAP_LINEAR;
            case TRILINEAR -> GL_LINEAR_MIPMAP_LINEAR;
        };
    }

    private static int internalFormat(TextureFormat format) {
        return switch (format) {
            case R8 -> GL_R8;
            case RGBA8 -> GL_RGBA8;
            case SRGB8_ALPHA8 -> GL_SRGB8_ALPHA8;
            case RGB10_A2 -> GL_RGB10_A2;
            case RGBA16F -> GL_RGBA16F;
            case R32F -> GL_R32F;
            case RG32F -> GL_RG32F;
            case RGB32F -> GL_RGB32F;
            case RGBA32F -> GL_RGBA32F;
            case RGBA32UI -> GL_RGBA32UI;
            case DEPTH24_STENCIL8 -> GL_DEPTH24_STENCIL8;
        };
    }
}
