package isoterra.client.gl.pass;

import static org.lwjgl.opengl.GL33C.*;

import isoterra.client.gl.device.Device;
import isoterra.client.gl.device.Program;
import isoterra.client.gl.device.QuadIndices;
import isoterra.client.gl.device.QuadRanges;
import isoterra.client.mesh.Face;
import isoterra.client.mesh.SectionMesh;
import isoterra.client.stream.Sections;
import isoterra.client.stream.ShownSection;

/** Draws opaque blocks, cut-out blocks and lava, nearest first, in one call each. */
public final class SolidPass {
    private final Device device;
    private final int vertexArray;
    private final Program opaque;
    private final Program cutOut;
    private final Program lava;
    private final QuadRanges ranges = new QuadRanges();

    /** {@code folder} holds the shaders, and is empty or ends with a slash. */
    public SolidPass(Device device, QuadIndices indices, String folder) {
        this.device = device;
        vertexArray = indices.newVertexArray();
        opaque = new Program(device, folder + "block.vert", folder + "block.frag");
        cutOut = new Program(device, folder + "block.vert", folder + "block.frag", "CUT_OUT");
        lava = new Program(device, "fluid.vert", folder + "lava.frag");
    }

    public void draw(Sections visible) {
        glBindVertexArray(vertexArray);
        for (int i = 0; i < visible.count(); i++) addFacing(visible.section(i), visible.facing(i));
        opaque.use();
        glEnable(GL_CULL_FACE);
        ranges.draw(device);
        glDisable(GL_CULL_FACE);
        drawGroup(visible, SectionMesh.CUT_OUT, cutOut);
        drawGroup(visible, SectionMesh.LAVA, lava);
    }

    /** Adds the groups that can face the eye, with neighbouring ones as one range. */
    private void addFacing(ShownSection section, int facing) {
        int from = 0;
        for (int face = 0; face <= Face.COUNT; face++) {
            if ((facing >> face & 1) != 0) continue;
            ranges.add(section.start(from), section.start(face));
            from = face + 1;
        }
    }

    private void drawGroup(Sections visible, int group, Program program) {
        for (int i = 0; i < visible.count(); i++) {
            ranges.add(visible.section(i).start(group), visible.section(i).start(group + 1));
        }
        program.use();
        ranges.draw(device);
    }
}
