package isoterra.client.mesh;

/**
 * The four ints that stand for a quad's four vertices; {@code quad.glsl} unpacks them.
 *
 * <pre>
 * place, high to low:  unused (1) | flipped (1) | y (8) | z (11) | x (11)
 * form, high to low:   look (21) | height - 1 (4) | width - 1 (4) | face (3)
 * then the low and the high half of its {@link Shade}
 *
 * look of a block:     torch (1) | tinted (1) | turned at random (1) | texture layer (10)
 * look of a fluid:     for each corner from 3 to 0, its height in the top cell in 32nds, less one (5)
 * </pre>
 *
 * x and z are world coordinates modulo {@link #WRAP}. Everything drawn is within half of that from the eye, so the
 * shader recovers the exact offset, and one draw call covers the whole world with no data per section.
 */
public final class Quad {
    public static final int INTS = 4;
    public static final int WRAP = 2048;

    static final int LAYER_MASK = 1023;
    static final int TURNED = 1 << 10;
    static final int TINTED = 1 << 11;
    static final int TORCH = 1 << 12;

    private Quad() {}

    static int place(int blockX, int blockY, int blockZ) {
        return (blockX & (WRAP - 1)) | (blockZ & (WRAP - 1)) << 11 | blockY << 22;
    }

    static int form(int face, int width, int height, int look) {
        return face | (width - 1) << 3 | (height - 1) << 7 | look << 11;
    }
}
