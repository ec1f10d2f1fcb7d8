package isoterra.client.gl.pass;

import static org.lwjgl.opengl.GL33C.*;

import isoterra.client.gl.device.Device;
import isoterra.client.gl.device.Program;
import isoterra.client.gl.device.QuadIndices;
import isoterra.client.gl.device.QuadRanges;
import isoterra.client.gl.device.Target;
import isoterra.client.gl.device.Unit;
import isoterra.client.mesh.SectionMesh;
import isoterra.client.scene.Medium;
import isoterra.client.stream.ShownSection;
import isoterra.client.stream.VisibleSections;

/** Blends water over the picture, farthest first. A copy of the depth so far tells it how deep the water is. */
public final class WaterPass {
    private final Device device;
    private final int vertexArray;
    private final Program program;
    private final Target solids;
    private final QuadRanges ranges = new QuadRanges();

    public WaterPass(Device device, QuadIndices indices) {
        this.device = device;
        vertexArray = indices.newVertexArray();
        program = new Program(device, "fluid.vert", "water.frag");
        solids = new Target(device, Target.NO_COLOUR);
    }

    public void draw(VisibleSections visible, Target picture, Medium medium) {
        for (int i = visible.count() - 1; i >= 0; i--) {
            ShownSection section = visible.section(i);
            ranges.add(section.start(SectionMesh.WATER), section.start(SectionMesh.WATER + 1));
        }
        if (ranges.isEmpty()) return;
        solids.copyDepthOf(picture);
        Unit.SOLID_DEPTH.bind(solids.depthTexture());
        glBindVertexArray(vertexArray);
        program.use();
        // From outside, the far side of a fall would only blend over the near one in no fixed order.
        if (medium == Medium.AIR) glEnable(GL_CULL_FACE);
        glEnable(GL_BLEND);
        ranges.draw(device);
        glDisable(GL_BLEND);
        glDisable(GL_CULL_FACE);
    }
}
