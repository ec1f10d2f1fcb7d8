package isoterra.client.gl.device;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntConsumer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.GL33C;

/**
 * Makes GL objects and frees all of them on closing, and issues every call that touches pixels, so that those can be
 * counted or left out.
 */
public final class Device implements AutoCloseable {
    private final Deque<Runnable> disposals = new ArrayDeque<>();
    private boolean stubbed;
    private int drawCalls;
    private long quadsDrawn;

    public int newBuffer() {
        return own(glGenBuffers(), GL33C::glDeleteBuffers);
    }

    public int newVertexArray() {
        return own(glGenVertexArrays(), GL33C::glDeleteVertexArrays);
    }

    public int newTexture() {
        return own(glGenTextures(), GL33C::glDeleteTextures);
    }

    int newFramebuffer() {
        return own(glGenFramebuffers(), GL33C::glDeleteFramebuffers);
    }

    int newProgram() {
        return own(glCreateProgram(), GL33C::glDeleteProgram);
    }

    private int own(int name, IntConsumer delete) {
        onClose(() -> delete.accept(name));
        return name;
    }

    public void onClose(Runnable disposal) {
        disposals.push(disposal);
    }

    /** From now on nothing is drawn, cleared or copied between framebuffers; all else goes on. */
    public void stubDrawCalls() {
        stubbed = true;
    }

    public void resetCounts() {
        drawCalls = 0;
        quadsDrawn = 0;
    }

    public int drawCalls() {
        return drawCalls;
    }

    public long quadsDrawn() {
        return quadsDrawn;
    }

    public void clear() {
        if (!stubbed) glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    void copyDepth(int width, int height) {
        if (!stubbed) glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    }

    /** One triangle, which {@code screen.vert} stretches over the viewport. */
    public void drawScreen() {
        drawCalls++;
        if (!stubbed) glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    /** Draws any number of quads from a vertex array that has the {@link QuadIndices}. */
    public void drawQuads(int first, int count) {
        for (int done = 0; done < count; done += QuadIndices.QUADS) {
            int batch = Math.min(count - done, QuadIndices.QUADS);
            drawCalls++;
            quadsDrawn += batch;
            if (!stubbed) glDrawElementsBaseVertex(GL_TRIANGLES, 6 * batch, GL_UNSIGNED_INT, 0, 4 * (first + done));
        }
    }

    void drawRanges(IntBuffer indexCounts, PointerBuffer zeros, IntBuffer firstVertices, long quads) {
        drawCalls++;
        quadsDrawn += quads;
        if (!stubbed) glMultiDrawElementsBaseVertex(GL_TRIANGLES, indexCounts, GL_UNSIGNED_INT, zeros, firstVertices);
    }

    @Override
    public void close() {
        // A program that is in use would outlive its deletion.
        glUseProgram(0);
        while (!disposals.isEmpty()) disposals.pop().run();
    }
}
