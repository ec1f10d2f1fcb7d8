package isoterra.client.gl;

/** This machine cannot draw the game. The message says why, and what to do about it. */
public final class NoOpenGl extends RuntimeException {
    public NoOpenGl(String message) {
        super(message);
    }
}
