package isoterra.cli.serve;

import isoterra.cli.CannotRun;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code isoterra serve}. */
@Command(name = "serve", hidden = true)
public final class ServeCommand implements Callable<Integer> {
    @Override
    public Integer call() {
        throw new CannotRun("this command is not built yet");
    }
}
