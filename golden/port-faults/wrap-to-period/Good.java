public class Good {
    public static double f(double yaw, double drift) {
        double a = yaw * 0.913 + drift * 7.7 - 3.3;
        return Math.floor((((a % 360) + 360) % 360) / 45) + 1;
    }
}
