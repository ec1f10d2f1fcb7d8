package isoterra.client.input;

/** What a key can be bound to. Settings store these names. */
public enum Action {
    FORWARD("Forward", "W"),
    BACK("Back", "S"),
    LEFT("Left", "A"),
    RIGHT("Right", "D"),
    JUMP("Jump, swim, rise", "SPACE"),
    SPRINT("Sprint", "LEFT_SHIFT"),
    SNEAK("Sneak, sink", "LEFT_CONTROL"),
    MINE("Mine", Keys.MOUSE_LEFT),
    USE("Place, use", Keys.MOUSE_RIGHT),
    PICK("Pick block", Keys.MOUSE_MIDDLE),
    INVENTORY("Inventory", "E"),
    EAT("Eat", "F"),
    DROP("Drop", "Q"),
    CHAT("Chat", "T"),
    COMMAND("Command", "SLASH"),
    PLAYERS("List players", "TAB"),
    FLY("Fly", "G"),
    NOCLIP("Fly through walls", "N"),
    TURN_LEFT("Turn left", "LEFT"),
    TURN_RIGHT("Turn right", "RIGHT"),
    LOOK_UP("Look up", "UP"),
    LOOK_DOWN("Look down", "DOWN"),
    SLOT_1("Slot 1", "1"),
    SLOT_2("Slot 2", "2"),
    SLOT_3("Slot 3", "3"),
    SLOT_4("Slot 4", "4"),
    SLOT_5("Slot 5", "5"),
    SLOT_6("Slot 6", "6"),
    SLOT_7("Slot 7", "7"),
    SLOT_8("Slot 8", "8"),
    SLOT_9("Slot 9", "9"),
    HIDE_INTERFACE("Hide interface", "F1"),
    SCREENSHOT("Screenshot", "F2"),
    METRICS("Figures and graphs", "F3"),
    CHUNK_BORDERS("Chunk borders", "F4"),
    PERSPECTIVE("First or third person", "F5"),
    OCCLUSION("Ambient occlusion", "F6"),
    OCCLUSION_CURVE("Occlusion curve", "F7"),
    SKY("Sky", "F8"),
    FULL_SCREEN("Full screen", "F11");

    public final String label;
    public final String defaultKey;

    Action(String label, String defaultKey) {
        this.label = label;
        this.defaultKey = defaultKey;
    }

    /** The hotbar slot that this chooses, from 0, or -1. */
    public int slot() {
        return name().startsWith("SLOT_") ? name().charAt(5) - '1' : -1;
    }
}
