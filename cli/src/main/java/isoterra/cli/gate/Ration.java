package isoterra.cli.gate;

/**
 * How many of a terrain's chunks a run of the gate affords. The first two count chunks drawn at random for each unit of
 * depth.
 *
 * @param slowSights how many of the sights an engine that only interprets gets; {@code --full} gives it all
 * @param sweepDivisor what the radius of the sweep is divided by
 */
record Ration(int slowEngine, int fastEngine, int golden, int slowSights, int sweepDivisor) {
    static final Ration SMALL_CHUNKS = new Ration(2, 100, 48, Integer.MAX_VALUE, 1);
}
