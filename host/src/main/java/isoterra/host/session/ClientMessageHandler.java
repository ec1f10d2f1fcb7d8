package isoterra.host.session;

import isoterra.host.command.Commands;
import isoterra.host.context.HostContext;
import isoterra.host.player.HostPlayer;
import isoterra.protocol.message.ClientMessage;
import isoterra.protocol.message.Notice;
import isoterra.sim.avatar.Avatar;
import isoterra.sim.blockentity.SignText;
import isoterra.sim.body.Body;
import isoterra.sim.body.Controls;
import isoterra.sim.codec.BadData;
import isoterra.sim.player.PlayerAction;
import isoterra.sim.world.BlockPos;

/**
 * Acts on what the players have sent, in the order in which each sent it. What a player may not do yet, or what does
 * not fit this tick's budget, stays in their inbox with all that follows it.
 */
public final class ClientMessageHandler {
    /** A player's budget for a tick. Asking for a chunk costs 1, a step its share, and the rest what follows. */
    private static final int BUDGET = 1024;

    private static final int STEP_COST = BUDGET / HostPlayer.STEPS_AT_ONCE - 16;
    private static final int FLAT_COST = 16;

    /** An edit or a click may need a search for a line of sight. */
    private static final int ACTION_COST = 64;

    private final HostContext context;
    private final Commands commands;
    private final ItemActionHandler actions;
    private final Body spawn;

    public ClientMessageHandler(HostContext context, Commands commands, Body spawn) {
        this.context = context;
        this.commands = commands;
        this.spawn = spawn;
        actions = new ItemActionHandler(context);
    }

    void run(HostPlayer player) {
        player.view.advance(0, context.clock.tick());
        player.knockback.enforce(player.avatar(), context.clock.tick());
        player.updateHeldItem();
        try {
            for (int budget = BUDGET; budget > 0 && !player.isAwaitingSpawn(); ) {
                ClientMessage message = player.connection.peek();
                if (message == null || !isDue(player, message)) return;
                player.connection.pop();
                budget -= cost(message);
                act(player, message);
            }
        } catch (BadData e) {
            player.connection.refuse("The server cannot understand this client: " + e.getMessage() + ".", false);
        }
    }

    private static int cost(ClientMessage message) {
        if (message instanceof ClientMessage.WatchChunk || message instanceof ClientMessage.UnwatchChunk) return 1;
        if (message instanceof ClientMessage.Action || message instanceof ClientMessage.UpdateSign) return ACTION_COST;
        return message instanceof ClientMessage.MovementStep ? STEP_COST : FLAT_COST;
    }

    private boolean isDue(HostPlayer player, ClientMessage message) {
        if (message instanceof ClientMessage.RequestSection) return player.repair == null;
        if (message instanceof ClientMessage.Action action
                && context.settings.bridge().delays(action)) return false;
        boolean step = message instanceof ClientMessage.MovementStep;
        if (player.unconfirmedTeleports > 0 || !(step || message instanceof ClientMessage.EditBlock)) return true;
        return player.hasGround() && (!step || player.steps.take());
    }

    private void act(HostPlayer player, ClientMessage message) {
        Avatar avatar = player.avatar();
        boolean current = player.unconfirmedTeleports == 0;
        boolean canAct = current && !player.isCamera();
        if (message instanceof ClientMessage.MovementStep step) {
            if (current) step(player, step.controls());
        } else if (message instanceof ClientMessage.SeenTick seen) {
            player.view.advance(seen.tick(), context.clock.tick());
        } else if (message instanceof ClientMessage.Action action) {
            actions.handle(player, action);
        } else if (message instanceof ClientMessage.StartDigging mine) {
            if (canAct) avatar.mine(mine.at());
        } else if (message instanceof ClientMessage.CancelDigging) {
            avatar.mine(null);
        } else if (message instanceof ClientMessage.AttackEntity attack) {
            player.survival.swing();
            if (canAct) player.act(new PlayerAction.Attack(attack.atPlayer(), attack.id()));
        } else if (message instanceof ClientMessage.SwingArm) {
            player.survival.swing();
        } else if (message instanceof ClientMessage.ConfirmKnockback) {
            player.knockback.answered(avatar);
        } else if (message instanceof ClientMessage.Respawn) {
            if (player.isCamera()) return;
            player.respawning = player.survival.isDead();
            if (player.respawning) player.respawnNear(spawn);
        } else if (message instanceof ClientMessage.UpdateSign sign) {
            if (canAct) writeSign(player, sign.text());
        } else if (message instanceof ClientMessage.WatchChunk watch) {
            player.subscriptions.add(watch.chunk());
        } else if (message instanceof ClientMessage.UnwatchChunk unwatch) {
            player.subscriptions.remove(unwatch.chunk());
        } else if (message instanceof ClientMessage.RequestFarChunks ask) {
            player.skylines.ask(ask.token());
        } else if (message instanceof ClientMessage.RequestSection repair) {
            player.repair = repair;
        } else if (message instanceof ClientMessage.ChatMessage say) {
            say(player, say.line());
        } else if (message instanceof ClientMessage.ConfirmTeleport && !current) {
            player.unconfirmedTeleports--;
        } else if (!(message instanceof ClientMessage.Ping)) {
            throw new BadData("it sent " + message.getClass().getSimpleName() + " out of turn");
        }
    }

    private static void step(HostPlayer player, Controls controls) {
        player.step(controls, player.view);
        player.missedSteps.stepTaken();
    }

    /** Signs reach other players as chat does, so they share its rate and are logged. */
    private void writeSign(HostPlayer player, SignText text) {
        BlockPos at = text.at();
        if (!player.isOperator() && !player.chatLines.take()) {
            player.tell(Notice.of("refused.too_fast"));
        } else if (player.avatar().sees(at, player.view) && player.act(new PlayerAction.WriteSign(text))) {
            context.log(player.name() + " wrote on the sign at " + at.x() + " " + at.y() + " " + at.z() + ": "
                    + String.join(" / ", text.lines()));
            player.signsDue = true;
        }
    }

    private void say(HostPlayer player, String line) {
        if (!player.isOperator() && !player.chatLines.take()) {
            player.tell(Notice.of("refused.too_fast"));
        } else if (line.startsWith("/")) {
            context.log(player.name() + " ran " + line);
            commands.run(line, player, player::tell);
        } else {
            context.log("<" + player.name() + "> " + line);
            context.playerList.chat(player.name(), line);
            context.settings.bridge().said(line);
        }
    }
}
