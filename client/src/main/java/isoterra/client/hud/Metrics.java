package isoterra.client.hud;

import isoterra.client.game.Graphics;
import isoterra.client.game.Session;
import isoterra.client.scene.Camera;
import isoterra.client.scene.Scene;
import isoterra.client.stream.StreamedWorld;
import isoterra.client.ui.Box;
import isoterra.client.ui.Canvas;
import isoterra.client.ui.Colours;
import isoterra.server.avatar.Pose;
import isoterra.sim.block.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The figures and graphs of F3. */
public final class Metrics {
    private static final int SAMPLES = 180;
    private static final List<String> COMPASS = List.of("north (-z)", "west (-x)", "south (+z)", "east (+x)");

    private final double[] frameMillis = new double[SAMPLES];
    private final double[] heapMebibytes = new double[SAMPLES];
    private int next;
    private int recorded;

    public void record(double frameSeconds) {
        Runtime runtime = Runtime.getRuntime();
        frameMillis[next] = 1000 * frameSeconds;
        heapMebibytes[next] = (runtime.totalMemory() - runtime.freeMemory()) / 1048576.0;
        next = (next + 1) % SAMPLES;
        recorded = Math.min(SAMPLES, recorded + 1);
    }

    public void draw(Canvas canvas, Session session, Graphics graphics) {
        if (session.view.metrics == 0 || !session.view.showsInterface) return;
        float y = 4;
        for (String line : lines(session, graphics)) {
            canvas.fill(new Box(4, y, canvas.textWidth(line, Canvas.TEXT) + 8, 15), Colours.PANEL);
            canvas.label(line, 8, y + 1.5f, Colours.TEXT);
            y += 15;
        }
        if (session.view.metrics < 2) return;
        graph(canvas, new Box(canvas.width() - SAMPLES - 6, 28, SAMPLES, 56), "Frame", "ms", frameMillis);
        graph(canvas, new Box(canvas.width() - SAMPLES - 6, 90, SAMPLES, 56), "Heap", "MiB", heapMebibytes);
    }

    private List<String> lines(Session session, Graphics graphics) {
        Pose pose = session.pose();
        Camera eye = session.view.scene.camera;
        StreamedWorld world = session.world;
        StreamedWorld.Figures chunks = world.figures();
        double meanMillis = Math.max(0.001, Arrays.stream(frameMillis).sum() / Math.max(1, recorded));
        List<String> lines = new ArrayList<>(List.of(
                String.format(Locale.ROOT, "%.0f frames/s, %.1f ms", 1000 / meanMillis, meanMillis),
                session.info.name() + ": " + session.info.ground(),
                String.format(
                        Locale.ROOT,
                        "x %.2f  y %.2f  z %.2f, chunk %d %d",
                        pose.x(),
                        pose.y(),
                        pose.z(),
                        (int) Math.floor(pose.x() / 16),
                        (int) Math.floor(pose.z() / 16)),
                String.format(
                        Locale.ROOT,
                        "Facing %s, yaw %.2f, pitch %.2f",
                        COMPASS.get((int) Math.round(pose.yaw() / (Math.PI / 2)) & 3),
                        pose.yaw(),
                        pose.pitch()),
                String.format(
                        Locale.ROOT,
                        "Time %.3f, sky light %d, glow %d",
                        session.view.scene.timeOfDay,
                        world.skyLight(eye.blockX(), eye.blockY(), eye.blockZ()),
                        world.glow(eye.blockX(), eye.blockY(), eye.blockZ())),
                String.format(
                        Locale.ROOT,
                        "Chunks: %d shown, %d loaded, %d waiting",
                        chunks.shownChunks(),
                        chunks.loadedChunks(),
                        chunks.waitingChunks()),
                graphics.figures(),
                String.format(
                        Locale.ROOT,
                        "Heap %.0f of %d MiB",
                        heapMebibytes[Math.floorMod(next - 1, SAMPLES)],
                        Runtime.getRuntime().maxMemory() >> 20),
                String.format(
                        Locale.ROOT,
                        "Round trip %d ms, %d corrections, %d repairs",
                        session.connection.status().roundTripMillis(),
                        session.connection.corrections(),
                        session.connection.repairs())));
        Scene.Target target = session.view.scene.target;
        if (target != null) {
            String block = Cell.block(world.cell(target.blockX(), target.blockY(), target.blockZ()))
                    .name();
            lines.add(String.format(
                    Locale.ROOT, "Aiming at %s, %d %d %d", block, target.blockX(), target.blockY(), target.blockZ()));
        }
        return lines;
    }

    private void graph(Canvas canvas, Box box, String title, String unit, double[] samples) {
        double most = Math.max(1, Arrays.stream(samples).max().orElse(1));
        canvas.fill(box, Colours.VEIL);
        for (int i = 0; i < SAMPLES; i++) {
            float height = (float) (samples[(next + i) % SAMPLES] / most * (box.height() - 18));
            canvas.fill(new Box(box.x() + i, box.bottom() - height, 1, height), Colours.GOOD);
        }
        canvas.label(
                String.format(Locale.ROOT, "%s, at most %.0f %s", title, most, unit),
                box.x() + 4,
                box.y() + 2,
                Colours.TEXT);
    }
}
