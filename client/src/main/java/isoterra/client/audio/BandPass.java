package isoterra.client.audio;

/** A state-variable filter with a gain of 1 at its centre, which stays stable while the centre moves. */
final class BandPass {
    private final double damping;
    private double band;
    private double low;

    /** {@code sharpness} is the centre's frequency over the band's width. */
    BandPass(double sharpness) {
        damping = 1 / sharpness;
    }

    double next(double input, double centreHz) {
        double angle = Math.PI * centreHz / Wave.RATE_HZ;
        // The tangent, near enough below 10 kHz.
        double slope = angle * (1 + angle * angle / 3);
        double output = (band + slope * (input - low)) / (1 + slope * (slope + damping));
        band = 2 * output - band;
        low += 2 * slope * output;
        return damping * output;
    }
}
