package isoterra.testkit;

import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyAttributes;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Gives every jqwik property one seed, {@code -Dseed} or a fixed default, multiplies its tries by {@code -Deffort}, and
 * prints the command that replays a failure. jqwik finds it as a service.
 */
public final class SeededProperties implements AroundPropertyHook {
    private static final int DEFAULT_TRIES = 200;

    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property)
            throws Throwable {
        String seed = System.getProperty("seed", "1");
        int effort = Integer.getInteger("effort", 1);
        PropertyAttributes attributes = context.attributes();
        attributes.setSeed(seed);
        int tries = attributes.tries().orElse(DEFAULT_TRIES);
        if (tries > 1) attributes.setTries(tries * effort);

        PropertyExecutionResult result = property.execute();
        if (result.status() == PropertyExecutionResult.Status.FAILED) {
            System.err.printf(
                    "Replay: mvn test -Dtest='%s#%s' -Dseed=%s -Deffort=%d%n",
                    context.containerClass().getSimpleName(),
                    context.targetMethod().getName(),
                    seed,
                    effort);
        }
        return result;
    }
}
