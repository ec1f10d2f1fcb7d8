package isoterra.cli.replay;

import isoterra.cli.CannotRun;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code isoterra replay}. */
@Command(name = "replay", hidden = true)
public final class ReplayCommand implements Callable<Integer> {
    @Override
    public Integer call() {
        throw new CannotRun("this command is not built yet");
    }
}
