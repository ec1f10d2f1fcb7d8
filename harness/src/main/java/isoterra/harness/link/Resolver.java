package isoterra.harness.link;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import isoterra.harness.value.HarnessException;
import isoterra.harness.value.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the file of an import as Node.js does. Like a bundler, it also lets an import leave out the extension. */
final class Resolver {
    private static final Pattern PACKAGE = Pattern.compile("((?:@[\\w.~-]+/)?[\\w.~-]+)(/.*)?");

    private Resolver() {}

    /** The condition, {@code import} or {@code require}, chooses among a package's exports. */
    static Optional<Path> resolve(String specifier, Path folder, String condition) {
        if (specifier.startsWith(".") || specifier.startsWith("/")) return fileOrFolder(folder.resolve(specifier));
        Matcher parts = PACKAGE.matcher(specifier);
        if (!parts.matches()) return Optional.empty();
        String subpath = "." + (parts.group(2) == null ? "" : parts.group(2));
        for (Path above = folder; above != null; above = above.getParent()) {
            Path root = above.resolve("node_modules").resolve(parts.group(1));
            if (!Files.isDirectory(root)) continue;
            JsonNode exports = manifest(root).path("exports");
            if (exports.isMissingNode() || exports.isNull()) return fileOrFolder(root.resolve(subpath));
            return exported(exports, subpath, condition).flatMap(target -> file(root.resolve(target)));
        }
        return Optional.empty();
    }

    private static Optional<String> exported(JsonNode exports, String subpath, String condition) {
        if (exports.properties().stream().noneMatch(entry -> entry.getKey().startsWith("."))) {
            return subpath.equals(".") ? target(exports, condition) : Optional.empty();
        }
        if (exports.has(subpath)) return target(exports.get(subpath), condition);
        return exports.properties().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getKey().indexOf('*')))
                .flatMap(entry -> matching(entry, subpath, condition).stream())
                .findFirst();
    }

    private static Optional<String> matching(Map.Entry<String, JsonNode> entry, String subpath, String condition) {
        Matcher star = Pattern.compile(Pattern.quote(entry.getKey()).replace("*", "\\E(.+)\\Q"))
                .matcher(subpath);
        return star.matches()
                ? target(entry.getValue(), condition).map(path -> path.replace("*", star.group(1)))
                : Optional.empty();
    }

    private static Optional<String> target(JsonNode choice, String condition) {
        if (choice.isTextual()) return Optional.of(choice.asText());
        Stream<JsonNode> options = choice.isArray()
                ? choice.valueStream()
                : choice.properties().stream()
                        .filter(entry -> entry.getKey().equals(condition)
                                || entry.getKey().equals("default"))
                        .map(Map.Entry::getValue);
        return options.flatMap(option -> target(option, condition).stream()).findFirst();
    }

    private static Optional<Path> fileOrFolder(Path path) {
        return file(path).or(() -> {
            JsonNode manifest = manifest(path);
            Path main = path.resolve(
                    manifest.path("main").asText(manifest.path("module").asText("index")));
            return file(main).or(() -> file(main.resolve("index"))).or(() -> file(path.resolve("index")));
        });
    }

    private static Optional<Path> file(Path path) {
        return Stream.of("", ".js", ".mjs", ".cjs", ".json")
                .map(extension -> Path.of(path + extension))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            throw new HarnessException("no such file: " + file, e);
        }
    }

    private static JsonNode manifest(Path folder) {
        Path file = folder.resolve("package.json");
        if (!Files.isRegularFile(file)) return MissingNode.getInstance();
        try {
            return new ObjectMapper().readTree(TextFiles.read(file));
        } catch (JsonProcessingException e) {
            throw new HarnessException(file + " is not valid JSON: " + e.getOriginalMessage(), e);
        }
    }
}
