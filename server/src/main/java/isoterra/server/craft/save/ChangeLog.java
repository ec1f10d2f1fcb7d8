package isoterra.server.craft.save;

/** Where the relay's changes go to become durable, in order. */
public interface ChangeLog {
    /** Queues a change without waiting. */
    void append(Change change);

    /** How many of the changes appended so far would survive a power cut. */
    long durable();
}
