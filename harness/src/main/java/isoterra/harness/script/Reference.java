package isoterra.harness.script;

/** What a port is held to: a {@link JsFunction} or a {@link isoterra.harness.golden.Golden} file. */
public interface Reference {
    /** Returns the name of the function, with the method if it has one. */
    String name();

    /** Returns the count of draws, or 0 if it is no generator. */
    int draws();
}
