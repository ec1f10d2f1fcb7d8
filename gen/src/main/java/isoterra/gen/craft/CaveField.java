package isoterra.gen.craft;

import isoterra.gen.noise.Noise;

/** A field of 3D value noise. Fields of one scale differ by their salt. */
public record CaveField(double horizontalScale, double verticalScale, int salt) {
    double latticeValue(double a, double b, double c) {
        return Noise.hash2(a + c * 57 + salt, b * 131 - c * 19 - salt);
    }

    public double at(double x, int y, double z) {
        double i = Math.floor(x * horizontalScale);
        double j = Math.floor(y * verticalScale);
        double k = Math.floor(z * horizontalScale);
        double u = Noise.smoothstep(x * horizontalScale - i);
        double v = Noise.smoothstep(y * verticalScale - j);
        double w = Noise.smoothstep(z * horizontalScale - k);
        double near = mix(alongX(i, j, k, u), alongX(i, j + 1, k, u), v);
        double far = mix(alongX(i, j, k + 1, u), alongX(i, j + 1, k + 1, u), v);
        return mix(near, far, w);
    }

    private double alongX(double a, double b, double c, double u) {
        return mix(latticeValue(a, b, c), latticeValue(a + 1, b, c), u);
    }

    static double mix(double low, double high, double t) {
        return low + (high - low) * t;
    }
}
