package isoterra.sim.world;

import java.util.ArrayList;
import java.util.List;

/** Finds the things that may be near a place with one look-up. It lists each thing in every square that it can reach. */
public final class NearbyIndex<T> {
    /** A square is 128 blocks across. */
    private static final int SQUARE_SHIFT = 7;

    private final ChunkMap<List<T>> squares;
    private final int reachBlocks;

    public NearbyIndex(int reachBlocks, int expectedThings) {
        squares = new ChunkMap<>(2 * expectedThings);
        this.reachBlocks = reachBlocks;
    }

    public void add(double x, double z, T thing) {
        // Most squares are near one thing only, and they share one list of it.
        List<T> alone = List.of(thing);
        for (int squareX = square(x - reachBlocks); squareX <= square(x + reachBlocks); squareX++) {
            for (int squareZ = square(z - reachBlocks); squareZ <= square(z + reachBlocks); squareZ++) {
                List<T> listed = squares.get(squareX, squareZ);
                if (listed == null) squares.put(squareX, squareZ, alone);
                else if (listed.size() > 1) listed.add(thing);
                else squares.put(squareX, squareZ, new ArrayList<>(List.of(listed.get(0), thing)));
            }
        }
    }

    /** Returns all that are within reach along both axes, and some that are farther, in the order of their adding. */
    public List<T> around(double x, double z) {
        List<T> found = squares.get(square(x), square(z));
        return found == null ? List.of() : found;
    }

    private static int square(double coordinate) {
        return (int) Math.floor(coordinate) >> SQUARE_SHIFT;
    }
}
