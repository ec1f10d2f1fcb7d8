package isoterra.client.input;

/** Something that the player did to the keyboard or the mouse. */
public sealed interface InputEvent {
    /**
     * A key or a mouse button went down, or repeats.
     *
     * @param key one of the {@link Keys}
     * @param control whether Ctrl, or Command on macOS, is held
     */
    record Press(String key, boolean repeat, boolean control, boolean shift) implements InputEvent {
        public Press(String key) {
            this(key, false, false, false);
        }
    }

    record Release(String key) implements InputEvent {}

    /** A character, as the keyboard's layout and dead keys made it. */
    record Typed(int codePoint) implements InputEvent {}

    /** The free pointer is here, as shares of the window's width and height. */
    record Pointed(double x, double y) implements InputEvent {}

    /** The captured mouse moved, in its own counts, to the right and down. */
    record Moved(double dx, double dy) implements InputEvent {}

    /** Notches of the wheel, positive away from the player. A touchpad gives parts of one. */
    record Scrolled(double notches) implements InputEvent {}

    record FocusLost() implements InputEvent {}
}
