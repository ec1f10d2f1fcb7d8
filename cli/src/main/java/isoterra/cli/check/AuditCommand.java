package isoterra.cli.check;

import isoterra.cli.CannotRun;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code isoterra audit}. */
@Command(name = "audit", hidden = true)
public final class AuditCommand implements Callable<Integer> {
    @Override
    public Integer call() {
        throw new CannotRun("this command is not built yet");
    }
}
