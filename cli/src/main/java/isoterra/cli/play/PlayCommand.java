package isoterra.cli.play;

import isoterra.cli.common.CannotRun;
import isoterra.cli.common.Exit;
import isoterra.client.platform.Destination;
import isoterra.client.render.gpu.GraphicsUnavailable;
import isoterra.client.settings.Profile;
import isoterra.desktop.launch.LaunchOptions;
import isoterra.desktop.launch.Libraries;
import isoterra.desktop.profile.PlayerFolder;
import isoterra.desktop.window.DemoGame;
import isoterra.desktop.window.HeadlessGame;
import isoterra.desktop.window.WindowedGame;
import isoterra.protocol.message.Protocol;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code isoterra play}. */
@Command(
        name = "play",
        sortOptions = false,
        description = "Play. With no flags the game opens at its title screen.",
        footer = {
            "%nExamples:",
            "  isoterra play --host example.org:8080",
            "  isoterra play --demo --quality ultra",
            "  isoterra play --headless --shot 1 -o dusk.png --pos 0,60,0,1.6,-0.2 --time 0.5"
        })
public final class PlayCommand implements Callable<Integer> {
    private static final int SAVE_LIMIT_SECONDS = 60;

    @Spec
    CommandSpec spec;

    @Mixin
    WorldOptions world;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The folder for settings, identity and worlds (default: ~/.isoterra). A world that flags"
                    + " open lies in DIR itself, as with serve.")
    @Nullable
    Path data;

    @Option(names = "--name", paramLabel = "NAME", description = "Your name, for this and later games.")
    @Nullable
    String name;

    @Option(names = "--demo", description = "Glide over the land, with no interface, until Escape. Nothing is saved.")
    boolean demo;

    @Mixin
    GraphicsOptions graphics;

    @Mixin
    ShotOptions shot;

    @Override
    public Integer call() throws IOException {
        Libraries.configure();
        LaunchOptions launch = launch();
        AtomicBoolean mustStop = new AtomicBoolean();
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        // On SIGINT and SIGTERM the game leaves its world and saves, as it does when its window is closed.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            mustStop.set(true);
            ended.completeOnTimeout(false, SAVE_LIMIT_SECONDS, TimeUnit.SECONDS).join();
        }));
        try {
            LaunchOptions.Shot headless = shot.headless ? launch.shot() : null;
            if (demo && headless != null) DemoGame.runHeadless(launch, world.flownOver(), headless);
            else if (demo) DemoGame.run(launch, world.flownOver(), mustStop::get);
            else if (headless != null) HeadlessGame.run(launch, headless, mustStop::get);
            else WindowedGame.run(launch, mustStop::get);
        } catch (GraphicsUnavailable e) {
            throw new CannotRun(e.getMessage(), e);
        } catch (UnsatisfiedLinkError e) {
            throw new CannotRun(
                    "the graphics libraries did not load (" + e.getMessage()
                            + "). The game runs on Linux, Windows and macOS, on x86-64 and 64-bit Arm.",
                    e);
        } finally {
            ended.complete(true);
        }
        if (launch.shot() != null)
            spec.commandLine().getOut().println("Wrote " + launch.shot().png());
        return Exit.OK;
    }

    private LaunchOptions launch() throws IOException {
        LaunchOptions.Shot wanted = shot.shot();
        if (data != null && Files.isRegularFile(data))
            throw new CannotRun("--data: " + data + " is a file, not a folder");
        PlayerFolder folder = data == null ? PlayerFolder.standard() : new PlayerFolder(data);
        // A screenshot that names no folder and no server depends on nothing saved, and saves nothing.
        boolean throwaway = wanted != null && data == null && world.host == null;
        Profile profile = throwaway
                ? Profile.fresh(folder)
                : wanted != null ? Profile.forScreenshot(folder) : Profile.open(folder, !demo);
        profile.changeForThisRun(graphics::applyTo);
        if (demo && (world.host != null || world.serve || !(shot.position + shot.commands).isBlank()))
            throw new CannotRun(
                    "--demo flies its own path over a new world: leave out --host, --serve, --pos and --cmd");
        if (name != null) {
            if (!Protocol.isName(name)) throw new CannotRun("--name: " + Protocol.NAME_RULE);
            profile.settings.name = name;
        }
        boolean skipsTitle = world.namesAWorld() || wanted != null || shot.stagesAnything();
        Destination destination = skipsTitle && !demo ? world.destination(folder, profile, data, throwaway) : null;
        int[] size = shot.size();
        return new LaunchOptions(
                folder,
                profile,
                destination,
                size[0],
                size[1],
                shot.place(),
                shot.timeOfDay(),
                shot.commands(),
                wanted,
                spec.commandLine().getErr()::println);
    }
}
