public class Bad {
    public static double f(double x, double z) {
        double dx = x * 0.37 - 911.3;
        double dz = z * 0.41 + 77.7;
        double d = dx * dx + dz * dz;
        return d;
    }
}
