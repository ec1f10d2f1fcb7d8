package isoterra.server.folder;

/** The two kinds of shared world. */
public enum WorldKind {
    NATIVE("native", "an Isoterra world; serve it without --craft"),
    CRAFT("craft", "a Craft Survival world; serve it with 'isoterra serve --craft'");

    final String word;
    final String advice;

    WorldKind(String word, String advice) {
        this.word = word;
        this.advice = advice;
    }
}
