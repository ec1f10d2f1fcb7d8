package isoterra.server.host;

import isoterra.server.protocol.Protocol;
import isoterra.server.protocol.ServerMessage;
import isoterra.server.store.WorldState;

/** The tick's number and the time of day. */
final class WorldClock {
    private long tick;
    private double timeOfDay;
    private boolean running = true;
    private boolean jumped;

    WorldClock(WorldState saved) {
        tick = saved.tick();
        timeOfDay = saved.timeOfDay();
    }

    /** The tick under way. */
    long tick() {
        return tick;
    }

    double timeOfDay() {
        return timeOfDay;
    }

    void beginTick(boolean isRunning) {
        tick++;
        jumped = running != isRunning;
        running = isRunning;
        if (running) timeOfDay = (timeOfDay + 1.0 / Protocol.DAY_TICKS) % 1;
    }

    void set(double days) {
        if (!Double.isFinite(days)) return;
        timeOfDay = (days % 1 + 1) % 1;
        jumped = true;
    }

    /** Whether the time was set, stopped or started in this tick. */
    boolean hasJumped() {
        return jumped;
    }

    WorldState state() {
        return new WorldState(tick, timeOfDay);
    }

    ServerMessage message() {
        return new ServerMessage.Clock(timeOfDay, running);
    }
}
