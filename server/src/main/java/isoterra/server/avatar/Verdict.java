package isoterra.server.avatar;

/** Whether an edit is made, and if not, why. The order is part of the protocol. */
public enum Verdict {
    DONE("Done."),
    NOT_READY("The world is not ready there yet."),
    OUTSIDE_WORLD("That is outside the world."),
    OUT_OF_REACH("That is too far away."),
    TOO_FAST("You are building too fast."),
    NOT_MINED("That block has not been mined for long enough."),
    NOT_POSSIBLE("That cannot be done there."),
    BODY_IN_THE_WAY("Somebody is standing there."),
    CHANGED_MEANWHILE("That block changed before you reached it."),
    HIDDEN("Something is in the way.");

    public final String message;

    Verdict(String message) {
        this.message = message;
    }
}
