package isoterra.harness.script;

import isoterra.harness.engine.JsEngine;
import java.util.List;
import java.util.Map;

/** A function of a {@link Script}. */
public final class JsFunction {
    private final Script script;
    private final String name;

    JsFunction(Script script, String name) {
        this.script = script;
        this.name = name;
    }

    /** Returns the script that holds it. */
    public Script script() {
        return script;
    }

    /** Returns its name. */
    public String name() {
        return name;
    }

    /**
     * Calls it once for each input, in order. An input is an array or list of arguments, such as a {@code double[]}.
     * A result is a {@code Double}, {@code String}, {@code Boolean}, {@code BigInteger}, {@code List}, {@code Map},
     * {@link isoterra.harness.value.TypedArray}, {@link isoterra.harness.value.Nothing} or
     * {@link isoterra.harness.value.Thrown}.
     */
    public List<Object> callAll(JsEngine engine, List<?> inputs) {
        return script.session(engine).each("call", Map.of("name", name), inputs);
    }

    /** Calls it once. {@link #callAll} is much faster for many inputs. */
    public Object call(JsEngine engine, Object... arguments) {
        return callAll(engine, List.of(List.of(arguments))).get(0);
    }
}
