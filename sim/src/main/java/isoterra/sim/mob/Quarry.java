package isoterra.sim.mob;

import isoterra.sim.body.Body;

/**
 * A player as mobs see one. They spawn around every player.
 *
 * @param hunted whether they attack this one: not the dead, nor a player in creative mode
 */
public record Quarry(int id, Body body, boolean hunted) {}
