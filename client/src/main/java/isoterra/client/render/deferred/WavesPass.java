package isoterra.client.render.deferred;

import isoterra.client.mesh.SectionMesh;
import isoterra.client.render.device.Device;
import isoterra.client.render.device.Framebuffer;
import isoterra.client.render.device.QuadRanges;
import isoterra.client.render.device.ShaderProgram;
import isoterra.client.render.gpu.DrawState;
import isoterra.client.render.gpu.Gpu;
import isoterra.client.render.pass.RenderFrame;
import isoterra.client.scene.CameraMedium;

/** Fills the {@link WaterBuffers}, and tells the solids behind the water that they are under it. */
final class WavesPass {
    private static final DrawState FAR = DrawState.FLAT.withStencil(DrawState.Stencil.MARK);
    private static final DrawState FROM_WITHIN = DrawState.OPAQUE.withStencil(DrawState.Stencil.MARK);
    private static final DrawState FROM_AIR = FROM_WITHIN.culling(DrawState.Cull.BACK);
    private static final DrawState MEDIUM =
            DrawState.FLAT.withStencil(DrawState.Stencil.WHERE_MARKED).writing(DrawState.Channels.ALPHA);

    private final Device device;
    private final ShaderProgram near;
    private final ShaderProgram far;
    private final ShaderProgram medium;
    private final Framebuffer target;
    private final Framebuffer solidLight;
    private final QuadRanges ranges = new QuadRanges();

    WavesPass(Device device, SolidBuffers solids, WaterBuffers water) {
        this.device = device;
        near = device.newProgram("fluid.vert", "deferred/waves.frag");
        far = device.newScreenProgram("deferred/far_waves.frag");
        medium = device.newScreenProgram("deferred/medium.frag");
        target = new Framebuffer(device, water.front(), water.normal(), water.light());
        solidLight = new Framebuffer(device, water.front(), solids.light());
    }

    /** Returns whether any water may be in view. */
    boolean draw(RenderFrame frame, Framebuffer solids) {
        device.timer.begin("waves");
        target.copy(solids, Gpu.Aspect.DEPTH);
        target.bind(frame.width(), frame.height());
        if (frame.horizon()) device.drawScreen(far, FAR);
        for (int i = 0; i < frame.visible().count(); i++) {
            ranges.add(
                    frame.visible().start(i, SectionMesh.WATER), frame.visible().start(i, SectionMesh.WATER + 1));
        }
        if (ranges.isEmpty()) return frame.horizon();
        device.drawTerrain(near, frame.scene().medium == CameraMedium.AIR ? FROM_AIR : FROM_WITHIN, ranges);
        solidLight.bind(frame.width(), frame.height());
        device.drawScreen(medium, MEDIUM);
        return true;
    }
}
