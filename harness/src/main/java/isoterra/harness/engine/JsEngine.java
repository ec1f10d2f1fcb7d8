package isoterra.harness.engine;

import java.nio.file.Path;
import java.time.Duration;

/** A JavaScript engine. {@link Engines} has the known ones. */
public interface JsEngine {
    /** Returns the name that {@link Engines#named} and {@code --engine} take, such as {@code node}. */
    String name();

    /** Returns whether the engine is installed. */
    boolean isPresent();

    /** Returns the product and its version, such as {@code Node.js 20.20.2}. It must be present. */
    String version();

    /**
     * Loads an ES module that exports {@code serve}, a function from an {@code ArrayBuffer} to a {@code Uint8Array}.
     * The engine may add files to the module's folder.
     */
    Channel start(Path module, Duration limit);

    /** A loaded module. Its methods throw {@link isoterra.harness.value.HarnessException} when the engine fails. */
    interface Channel extends AutoCloseable {
        /** Calls {@code serve}, and stops the engine if that takes longer than the limit. */
        byte[] exchange(byte[] request, Duration limit);

        @Override
        void close();
    }
}
