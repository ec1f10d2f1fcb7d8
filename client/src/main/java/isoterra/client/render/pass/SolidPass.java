package isoterra.client.render.pass;

import isoterra.client.mesh.FaceIndex;
import isoterra.client.mesh.SectionMesh;
import isoterra.client.render.device.Device;
import isoterra.client.render.device.QuadRanges;
import isoterra.client.render.device.ShaderProgram;
import isoterra.client.render.gpu.DrawState;
import isoterra.client.stream.Sections;

/** Draws opaque blocks, shaped blocks, cut-out blocks and lava, nearest first, in one call each. */
public final class SolidPass {
    private static final DrawState FRONTS = DrawState.OPAQUE.culling(DrawState.Cull.BACK);
    private static final DrawState MIRRORED_FRONTS = DrawState.OPAQUE.culling(DrawState.Cull.FRONT);

    private final Device device;
    private final ShaderProgram opaque;
    private final ShaderProgram cutOut;
    private final ShaderProgram shaped;
    private final ShaderProgram lava;
    private final QuadRanges ranges = new QuadRanges();

    /** {@code folder} holds the shaders, and is empty or ends with a slash. */
    public SolidPass(Device device, String folder) {
        this.device = device;
        opaque = device.newProgram(folder + "block.vert", folder + "block.frag");
        cutOut = device.newProgram(folder + "block.vert", folder + "block.frag", "CUT_OUT");
        shaped = device.newProgram(folder + "block.vert", folder + "block.frag", "CUT_OUT", "SHAPED");
        lava = device.newProgram("fluid.vert", folder + "lava.frag");
    }

    /** A {@code mirrored} view turns every face inside out. */
    public void draw(Sections visible, boolean mirrored) {
        for (int i = 0; i < visible.count(); i++) addFacing(visible, i);
        DrawState fronts = mirrored ? MIRRORED_FRONTS : FRONTS;
        device.drawTerrain(opaque, fronts, ranges);
        drawGroup(visible, SectionMesh.SHAPED, shaped, fronts);
        drawGroup(visible, SectionMesh.CUT_OUT, cutOut, DrawState.OPAQUE);
        drawGroup(visible, SectionMesh.LAVA, lava, DrawState.OPAQUE);
    }

    /** Adds the groups that can face the eye, with neighbouring ones as one range. */
    private void addFacing(Sections visible, int index) {
        int facing = visible.facing(index);
        int from = 0;
        for (int face = 0; face <= FaceIndex.COUNT; face++) {
            if ((facing >> face & 1) != 0) continue;
            ranges.add(visible.start(index, from), visible.start(index, face));
            from = face + 1;
        }
    }

    private void drawGroup(Sections visible, int group, ShaderProgram program, DrawState state) {
        for (int i = 0; i < visible.count(); i++) {
            ranges.add(visible.start(i, group), visible.start(i, group + 1));
        }
        device.drawTerrain(program, state, ranges);
    }
}
