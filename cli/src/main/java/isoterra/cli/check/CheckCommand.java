package isoterra.cli.check;

import isoterra.cli.CannotRun;
import isoterra.harness.engine.Engines;
import isoterra.harness.golden.Golden;
import isoterra.harness.golden.ReplayPage;
import isoterra.harness.input.Domain;
import isoterra.harness.input.Inputs;
import isoterra.harness.parity.Parity;
import isoterra.harness.parity.Result;
import isoterra.harness.parity.Verdict;
import isoterra.harness.port.JavaCode;
import isoterra.harness.script.JsFunction;
import isoterra.harness.script.Script;
import isoterra.harness.value.TextFiles;
import isoterra.harness.value.Values;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code isoterra check}. */
@Command(
        name = "check",
        description = "Compares a Java port with its JavaScript reference, bit for bit.",
        customSynopsis = {
            "isoterra check REF.js#f Port.java#f --arg TYPE:MIN..MAX... [OPTIONS]",
            "       isoterra check FILE.golden Port.java#f [OPTIONS]"
        },
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  isoterra check ref.js#height Terrain.java#height \\",
            "      --arg double:-3e7..3e7 --arg double:-3e7..3e7",
            "  isoterra check 'alea#default()' 'Alea.java#new().next' \\",
            "      --init string --draws 100",
            "%nExit status: 0 no difference, 1 a difference, 2 could not run,",
            "3 the reference is not portable."
        })
public final class CheckCommand implements Callable<Integer> {
    /** The options that a replay command leaves out, each with its value. */
    private static final Set<String> NOT_REPLAYED =
            Set.of("--input", "--inputs", "--record", "--page", "--json", "--junit", "--html", "--format");

    @Spec
    CommandSpec spec;

    @Parameters(
            index = "0",
            paramLabel = "REF",
            description = "A script or npm package, then #name, #factory() or #Class().method; or a golden file.")
    String reference = "";

    @Parameters(
            index = "1",
            paramLabel = "PORT",
            description = "A .java file or a class name, then #method, #new().method or #factory().method.")
    String port = "";

    @Option(
            names = "--arg",
            paramLabel = "TYPE[:MIN..MAX]",
            description = "The next argument: double, int, long, bigint, boolean, or string with a range of lengths.")
    List<String> arguments = new ArrayList<>();

    @Option(
            names = "--init",
            paramLabel = "TYPE[:MIN..MAX]",
            description = "The next argument of the factory or constructor. These come before every --arg.")
    List<String> factoryArguments = new ArrayList<>();

    @Option(names = "--draws", paramLabel = "N", description = "Compare the first N draws of a generator.")
    int draws;

    @Option(
            names = "--stage",
            paramLabel = "JS[=JAVA]",
            description = "A function of the same arguments that is a step toward the result. Give stages in order.")
    List<String> stages = new ArrayList<>();

    @Option(
            names = {"--class-path", "--classpath", "-cp"},
            paramLabel = "PATH",
            description = "The port's classes and jars.")
    String classPath = "";

    @Option(names = "--before", paramLabel = "FILE", description = "A plain script whose globals the reference uses.")
    List<Path> before = new ArrayList<>();

    @Option(
            names = "--engine",
            paramLabel = "NAME",
            split = ",",
            description =
                    "graaljs, node, bun, quickjs, spidermonkey or jsc. Default: graaljs, and node if present. Only graaljs is a sandbox.")
    List<String> engines = new ArrayList<>();

    @Option(names = "--input", paramLabel = "VALUES", description = "Try only this input, such as '1.5, -2, \"seed\"'.")
    List<String> only = new ArrayList<>();

    @Option(names = "--inputs", paramLabel = "N", description = "How many inputs to draw, besides the guided ones.")
    @Nullable
    Integer count;

    @Option(
            names = "--budget",
            paramLabel = "FACTOR",
            description = "Multiply the work of the search (default 1, at most 50).")
    double budget = 1;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the search (default 1).")
    long seed = 1;

    @Option(names = "--no-guidance", description = "Use only edge values, literals and chance.")
    boolean unguided;

    @Option(names = "--no-audit", description = "Give no verdict on portability.")
    boolean unaudited;

    @Option(names = "--any-arity", description = "Allow a reference that declares more or fewer parameters.")
    boolean anyArity;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Write a golden file. Failures are added to it and kept.")
    @Nullable
    Path record;

    @Option(
            names = "--page",
            paramLabel = "FILE",
            description = "With --record: write a page that replays it in a browser.")
    @Nullable
    Path page;

    @Mixin
    Reports reports;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "How long one call may take (default 10).")
    double timeoutSeconds = 10;

    @Option(names = "--memory", paramLabel = "MB", description = "The heap for GraalJS and the port (default 1024).")
    int memoryMegabytes = 1024;

    @Override
    public Integer call() throws Exception {
        return Worker.run(
                spec.commandLine(),
                memoryMegabytes,
                budget <= 4,
                () -> reference.contains("#") || !isGolden() ? compare() : replay());
    }

    private boolean isGolden() {
        return !reference.matches(".*\\.[cm]?js")
                && (reference.endsWith(".golden") || Files.isRegularFile(Path.of(reference)));
    }

    private int compare() throws IOException {
        if (page != null && record == null) throw new CannotRun("--page needs --record, whose golden file it replays");
        Target js = Target.parse(reference);
        Target java = Target.parse(port);
        int split = factoryArguments.size();
        if (split > 0 && !js.makes() && !java.makes())
            throw new CannotRun("--init is for a factory or class, written as FILE#name() or FILE#name().method");
        List<Domain> domains = Stream.concat(factoryArguments.stream(), arguments.stream())
                .map(ArgumentTypes::domain)
                .toList();
        List<Object> sample = Inputs.uniform(seed, 1, domains).get(0);
        // GraalJS starts on another core while the port compiles.
        CompletableFuture<?> started = CompletableFuture.runAsync(
                () -> Script.source("", Path.of("")).function("constructor").call(Engines.graal()));
        try (JavaCode code = new JavaCode(java.place(), classPath());
                Script script = Target.script(js.place(), before)) {
            script.timeout(Duration.ofMillis((long) (timeoutSeconds * 1000)));
            JsFunction function = js.inScript(script, split, draws);
            Parity parity = configured(Parity.ofPort(function, java.inJava(code, split, draws, sample)), domains);
            for (String stage : stages) {
                String[] names = stage.split("=", 2);
                parity.stage(
                        names[0],
                        Parity.ofPort(
                                Target.parse(js.place() + "#" + names[0]).inScript(script, split, 0),
                                Target.parse(java.place() + "#" + names[names.length - 1])
                                        .inJava(code, split, 0, sample)));
            }
            started.exceptionally(ignored -> null).join();
            Result result = parity.run();
            int status = reports.write(result, spec.commandLine().getOut());
            if (record != null && result.verdict() == Verdict.NOT_PORTABLE)
                spec.commandLine().getErr().println("Nothing was recorded, as the reference is not portable.");
            else if (record != null && page != null)
                TextFiles.write(page, ReplayPage.of(function, Golden.read(record)));
            return status;
        }
    }

    private Parity configured(Parity parity, List<Domain> domains) {
        parity.over(domains.toArray(Domain[]::new))
                .seed(seed)
                .budget(budget)
                .guided(!unguided)
                .audited(!unaudited)
                .replayCommand(this::replayCommand);
        if (!engines.isEmpty()) parity.on(engines.stream().map(Engines::named).toList());
        if (count != null) parity.inputs(count);
        if (anyArity) parity.anyArity();
        if (record != null) parity.record(record);
        for (String input : only)
            parity.example(ArgumentTypes.input(input, domains)).inputs(0);
        return parity;
    }

    private int replay() throws IOException {
        if (record != null || page != null || !engines.isEmpty() || !only.isEmpty() || !stages.isEmpty()) {
            throw new CannotRun(
                    "--record, --page, --engine, --input and --stage need a script as the reference, not a golden file");
        }
        Golden golden = Golden.read(Path.of(reference));
        if (golden.cases().isEmpty()) throw new CannotRun(reference + " holds no cases");
        Target java = Target.parse(port);
        try (JavaCode code = new JavaCode(java.place(), classPath())) {
            Parity parity = Parity.ofPort(
                    golden,
                    java.inJava(
                            code,
                            factoryArguments.size(),
                            golden.draws(),
                            golden.cases().get(0).input()));
            return reports.write(parity.run(), spec.commandLine().getOut());
        }
    }

    private List<Path> classPath() {
        return Stream.of(classPath.split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty())
                .flatMap(entry -> {
                    File[] jars = entry.endsWith("*")
                            ? new File(entry.substring(0, entry.length() - 1) + ".")
                                    .listFiles((folder, name) -> name.endsWith(".jar"))
                            : null;
                    if (jars == null && !new File(entry).exists())
                        throw new CannotRun("--class-path: no such file or folder: " + entry);
                    return jars == null
                            ? Stream.of(Path.of(entry))
                            : Stream.of(jars).sorted().map(File::toPath);
                })
                .toList();
    }

    private String replayCommand(List<Object> input) {
        List<String> words = new ArrayList<>(List.of("isoterra"));
        List<String> given = spec.commandLine().getParent().getParseResult().originalArgs();
        for (int i = 0; i < given.size(); i++) {
            if (NOT_REPLAYED.contains(given.get(i))) i++;
            else if (!NOT_REPLAYED.contains(given.get(i).split("=", 2)[0])) words.add(given.get(i));
        }
        words.add("--input=" + Values.showAll(input));
        return words.stream()
                .map(word -> word.matches("[\\w./:=,+-][\\w./:=,+#-]*") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
