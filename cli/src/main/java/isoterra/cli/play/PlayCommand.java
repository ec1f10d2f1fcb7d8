package isoterra.cli.play;

import isoterra.cli.CannotRun;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code isoterra play}. */
@Command(name = "play", hidden = true)
public final class PlayCommand implements Callable<Integer> {
    @Override
    public Integer call() {
        throw new CannotRun("this command is not built yet");
    }
}
