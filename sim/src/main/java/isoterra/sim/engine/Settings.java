package isoterra.sim.engine;

import isoterra.sim.rules.Rules;

/**
 * What is fixed for a simulation's life.
 *
 * @param height of the world, a multiple of 16
 * @param seed of the systems' random streams
 * @param light whether to keep light for every loaded chunk. Without it, torches keep no mob from spawning
 */
public record Settings(Rules rules, int height, long seed, boolean light) {}
