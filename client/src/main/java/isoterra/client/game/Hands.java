package isoterra.client.game;

import isoterra.client.input.Action;
import isoterra.client.input.HeldActions;
import isoterra.server.avatar.Avatar;
import isoterra.sim.item.Items;
import isoterra.server.avatar.Verdict;
import isoterra.server.changes.CellPos;
import isoterra.server.connection.Connection;
import isoterra.sim.block.Blocks;
import isoterra.sim.block.Cell;
import isoterra.sim.block.Fluids;
import isoterra.sim.body.Ray;
import org.jspecify.annotations.Nullable;

/** Mines, places, pours and lights what the player aims at. */
final class Hands {
    private static final double REPEAT_SECONDS = 0.25;
    private static final double SWING_SECONDS = 0.28;

    private final Session session;
    private final Connection connection;
    private double nextUseSeconds;
    private double swungAtSeconds = Double.NEGATIVE_INFINITY;

    Hands(Session session) {
        this.session = session;
        connection = session.connection;
    }

    Ray.@Nullable Hit target() {
        return session.sight().target(connection.view());
    }

    /** How far through a swing the arm is; 1 at rest. */
    float swing() {
        return (float) Math.min(1, (session.seconds() - swungAtSeconds) / SWING_SECONDS);
    }

    /** Goes on with whatever is held down, just before a step. */
    void tick(HeldActions held) {
        boolean mining = held.countsThisTick(Action.MINE);
        Ray.Hit hit = mining ? target() : null;
        connection.mine(hit == null ? null : cell(hit.x(), hit.y(), hit.z()));
        if (mining && swing() == 1) swungAtSeconds = session.seconds();
        if (held.isDown(Action.USE) && session.seconds() >= nextUseSeconds) use(held.isDown(Action.SNEAK));
    }

    void use(boolean sneaking) {
        nextUseSeconds = session.seconds() + REPEAT_SECONDS;
        int item = session.hotbar.held();
        connection.hold(item);
        Ray.Hit hit = session.sight()
                .cast(connection.view(), Ray.REACH, item == Items.BUCKET ? Ray.BLOCKS_AND_SOURCES : Ray.BLOCKS);
        if (hit == null) return;
        boolean lights =
                Cell.state(hit.cell()) == Blocks.TNT && !sneaking && (item == Items.NOTHING || item == Blocks.TORCH);
        CellPos at = lights || item == Items.BUCKET || Avatar.givesWay(hit.cell())
                ? cell(hit.x(), hit.y(), hit.z())
                : cell(hit.frontX(), hit.frontY(), hit.frontZ());
        if (at == null || (Avatar.givesWay(hit.cell()) && Cell.state(hit.cell()) == item)) return;
        Verdict verdict = lights ? connection.ignite(at) : connection.use(at);
        if (verdict == Verdict.DONE) swungAtSeconds = session.seconds();
        if (verdict == Verdict.OUTSIDE_WORLD) session.notice(verdict.message);
    }

    /** Takes in hand the block or the source in the crosshair. */
    void pick() {
        Ray.Hit hit = session.sight().cast(connection.view(), Ray.REACH, Ray.BLOCKS_AND_SOURCES);
        if (hit == null) return;
        if (hit.cell() == Fluids.WATER_SOURCE) session.hotbar.pick(Items.WATER_BUCKET);
        else if (hit.cell() == Fluids.LAVA_SOURCE) session.hotbar.pick(Items.LAVA_BUCKET);
        else if (Items.isPlaceable(Cell.state(hit.cell()), session.rules)) session.hotbar.pick(Cell.state(hit.cell()));
    }

    private static @Nullable CellPos cell(int x, int y, int z) {
        return CellPos.exists(x, y, z) ? new CellPos(x, y, z) : null;
    }
}
