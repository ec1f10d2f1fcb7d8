public class Good {
    public static double f(double x, double z) {
        double dx = x * 0.37 - 911.3;
        double dz = z * 0.41 + 77.7;
        double d = dx * dx + dz * dz;
        if (d < 0.000001) return -1;
        return d;
    }
}
