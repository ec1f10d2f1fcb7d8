package isoterra.cli.check;

import isoterra.cli.CannotRun;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code isoterra check}. */
@Command(name = "check", hidden = true)
public final class CheckCommand implements Callable<Integer> {
    @Override
    public Integer call() {
        throw new CannotRun("this command is not built yet");
    }
}
