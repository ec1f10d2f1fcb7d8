package isoterra.server.craft.bridge;

import isoterra.server.changes.CellPos;
import isoterra.server.craft.wire.Cell;
import isoterra.server.host.BridgePort;
import isoterra.sim.body.Fixed;
import isoterra.sim.engine.Input;
import isoterra.sim.item.Stack;
import isoterra.sim.panel.Container;
import isoterra.sim.player.Deed;
import isoterra.sim.rules.Happening;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Holds the chest or furnace that our player has open to the server's. The server replaces all slots at each write, so
 * we write after every click, and never before the contents have come.
 */
final class ContainerSync {
    private static final long NOT_ASKED = -1;

    private final OwnEdits own;
    /** This tick's last state of each container that was clicked on. */
    private final Map<Cell, Container> edited = new LinkedHashMap<>();
    /** It stands for the cell and the kind only. */
    private @Nullable Container open;

    private int playerId;
    private boolean toAsk;
    /** The PING behind our request. If its PONG comes before any contents, the server keeps none of this kind. */
    private long askedToken = NOT_ASKED;

    ContainerSync(OwnEdits own) {
        this.own = own;
    }

    void happened(Happening happening) {
        if (happening.kind() != Happening.Kind.OPENED && happening.kind() != Happening.Kind.CLOSED) return;
        playerId = happening.player();
        toAsk = happening.kind() == Happening.Kind.OPENED;
        askedToken = NOT_ASKED;
        open = toAsk
                ? Container.empty(
                        happening.item(),
                        Fixed.floor(happening.x()),
                        Fixed.floor(happening.y()),
                        Fixed.floor(happening.z()))
                : null;
    }

    void edited(Container container) {
        edited.put(Goods.cell(container), container);
    }

    void received(Container contents, boolean broken, BridgePort host) {
        if (!CellPos.exists(contents.x(), contents.y(), contents.z())) return;
        if (broken) {
            contents.slots().forEach(stack -> spill(contents, stack, host));
        } else if (open != null && open.pos() == contents.pos() && open.block() == contents.block()) {
            askedToken = NOT_ASKED;
            // Most likely our write will replace these. We ask again once it has.
            toAsk = own.isWriting(Goods.cell(contents));
            if (!toAsk) host.apply(new Input.PutContainer(contents));
        }
    }

    void answered(long token, BridgePort host) {
        if (open != null && token == askedToken) {
            refuse(open.isFurnace() ? "refused.no_furnaces" : "refused.no_chests", host);
        }
    }

    /** Queues this tick's writes, and returns whether there were any. It comes before the tick's break requests. */
    boolean endTick(RelayLine line, BridgePort host) {
        boolean any = !edited.isEmpty();
        edited.values().forEach(container -> own.add(Goods.set(container)));
        edited.clear();
        if (open != null && !line.isOnline()) {
            refuse("refused.containers_offline", host);
        } else if (open != null && toAsk && !own.isWriting(Goods.cell(open))) {
            line.send(Goods.get(open));
            askedToken = line.ping();
            toAsk = false;
        }
        return any;
    }

    private void refuse(String noticeKey, BridgePort host) {
        open = null;
        host.apply(new Input.Act(playerId, new Deed.Close()));
        host.announce(noticeKey);
    }

    /** A player who has gone far before the answer comes gets the items by hand. */
    private static void spill(Container from, Stack stack, BridgePort host) {
        if (stack.isEmpty() || host.apply(new Input.Spill(from.x(), from.y(), from.z(), stack))) return;
        host.ownerId().ifPresent(id -> host.apply(new Input.Act(id, new Deed.Give(stack.item(), stack.count()))));
    }
}
