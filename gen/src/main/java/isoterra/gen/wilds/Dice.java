package isoterra.gen.wilds;

import static isoterra.gen.noise.SeededNoise.white;

/** A stream of random numbers that belongs to one feature, so that every chunk which draws the feature sees the same. */
final class Dice {
    private final int seed;
    private int rolls;

    Dice(int seed) {
        this.seed = seed;
    }

    /** A number in [0, 1). */
    double roll() {
        return white(seed, rolls++, 0, 0);
    }

    /** A number in [−1, 1). */
    double sway() {
        return 2 * roll() - 1;
    }

    /** A whole number from {@code min} to {@code max}, both included. */
    int between(int min, int max) {
        return min + (int) Math.floor(roll() * (max - min + 1));
    }
}
