public class Good {
    public static double f(double x, double z) {
        double dx = x - 1234.56;
        double dz = z + 789.01;
        return Math.sqrt(dx * dx + dz * dz) <= 17.3 ? 70 : 40;
    }
}
