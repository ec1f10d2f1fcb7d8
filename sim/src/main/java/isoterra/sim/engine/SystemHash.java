package isoterra.sim.engine;

/** The hash of one part of a simulation's state. */
public record SystemHash(String system, long hash) {}
