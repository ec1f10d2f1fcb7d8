import { white } from '../seeded.js';

/** A stream of random numbers that belongs to one feature, so that every chunk which draws the feature sees the same. */
export class Dice {
  /** @param {number} seed */
  constructor(seed) {
    this.seed = seed;
    this.rolls = 0;
  }

  /** A number in [0, 1). */
  roll() {
    return white(this.seed, this.rolls++, 0, 0);
  }

  /** A number in [−1, 1). */
  sway() {
    return 2 * this.roll() - 1;
  }

  /**
   * A whole number from min to max, both included.
   * @param {number} min
   * @param {number} max
   */
  between(min, max) {
    return min + Math.floor(this.roll() * (max - min + 1));
  }
}
