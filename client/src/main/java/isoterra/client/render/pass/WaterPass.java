package isoterra.client.render.pass;

import isoterra.client.mesh.SectionMesh;
import isoterra.client.render.device.Device;
import isoterra.client.render.device.Framebuffer;
import isoterra.client.render.device.QuadRanges;
import isoterra.client.render.device.Sampler;
import isoterra.client.render.device.ShaderProgram;
import isoterra.client.render.gpu.DrawState;
import isoterra.client.scene.CameraMedium;
import isoterra.client.stream.VisibleSections;

/** Blends water over the picture, farthest first. A copy of the depth so far tells it how deep the water is. */
final class WaterPass {
    private static final DrawState FROM_WITHIN = DrawState.OPAQUE.blended();
    /** From outside, the far side of a fall would only blend over the near one in no fixed order. */
    private static final DrawState FROM_AIR = FROM_WITHIN.culling(DrawState.Cull.BACK);

    private final Device device;
    private final ShaderProgram program;
    private final DepthCopy solids;
    private final QuadRanges ranges = new QuadRanges();

    WaterPass(Device device) {
        this.device = device;
        program = device.newProgram("fluid.vert", "water.frag");
        solids = new DepthCopy(device);
    }

    void draw(VisibleSections visible, Framebuffer picture, CameraMedium medium) {
        for (int i = visible.count() - 1; i >= 0; i--) {
            ranges.add(visible.start(i, SectionMesh.WATER), visible.start(i, SectionMesh.WATER + 1));
        }
        if (ranges.isEmpty()) return;
        solids.take(picture, Sampler.SOLID_DEPTH);
        device.drawTerrain(program, medium == CameraMedium.AIR ? FROM_AIR : FROM_WITHIN, ranges);
    }
}
