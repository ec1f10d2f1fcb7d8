package isoterra.client.scene;

import org.joml.Matrix4f;

/**
 * Where the eye is and where it looks. Yaw 0 looks along -z and rises to the left; pitch is positive upward; roll leans
 * the head to the left; all are in radians. The field of view is the vertical one.
 */
public record Camera(double x, double y, double z, float yaw, float pitch, float fieldOfViewDegrees, float roll) {
    private static final float NEAR = 0.08f;
    /** Beyond the far land, even from the top of the sky. */
    private static final float FAR = 8000;

    /** A level camera. */
    public Camera(double x, double y, double z, float yaw, float pitch, float fieldOfViewDegrees) {
        this(x, y, z, yaw, pitch, fieldOfViewDegrees, 0);
    }

    /**
     * The matrix from a position <em>less the eye's</em> to clip space. Subtract in doubles first: that is what keeps
     * the picture steady far from the origin.
     */
    public Matrix4f viewProjection(float aspect, Matrix4f destination) {
        return projection(fieldOfViewDegrees, aspect, destination)
                .rotateZ(-roll)
                .rotateX(-pitch)
                .rotateY(-yaw);
    }

    /** The matrix from the eye's own coordinates to clip space. */
    public static Matrix4f projection(float fieldOfViewDegrees, float aspect, Matrix4f destination) {
        return destination.setPerspective((float) Math.toRadians(fieldOfViewDegrees), aspect, NEAR, FAR);
    }

    public int blockX() {
        return (int) Math.floor(x);
    }

    public int blockY() {
        return (int) Math.floor(y);
    }

    public int blockZ() {
        return (int) Math.floor(z);
    }
}
