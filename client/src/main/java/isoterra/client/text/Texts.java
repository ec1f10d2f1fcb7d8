package isoterra.client.text;

import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The interface's text, in the player's language. English is the resource {@code lang/text.properties}; a translation is
 * {@code lang/text_CODE.properties}, beside it or in the player's folder, and English fills in what it lacks.
 */
public final class Texts {
    public static final String ENGLISH = "en";

    private static final String BUNDLE = "lang.text";
    private static final String UNKNOWN = "unknown_";

    /** Only properties, never classes, and never the system's language in place of the one asked for. */
    private static final ResourceBundle.Control CONTROL =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private final Path folder;
    private final Supplier<String> language;
    private final ResourceBundle english =
            ResourceBundle.getBundle(BUNDLE, Locale.ROOT, Texts.class.getClassLoader(), CONTROL);
    private ResourceBundle bundle = english;
    private String loaded = ENGLISH;

    /** {@code language} gives a tag such as {@code hu} or {@code pt-BR}, and is asked at each look-up. */
    public Texts(Path playerFolder, Supplier<String> language) {
        folder = playerFolder;
        this.language = language;
    }

    /** The text of a key, with its {@link java.util.Formatter} placeholders filled. An unknown key shows as itself. */
    public String get(String key, Object... arguments) {
        if (!loaded.equals(language.get())) {
            loaded = language.get();
            bundle = load(loader(), Locale.forLanguageTag(loaded));
        }
        if (!english.containsKey(key)) return key;
        if (arguments.length == 0) return bundle.getString(key);
        try {
            return String.format(Locale.ROOT, bundle.getString(key), arguments);
        } catch (IllegalFormatException translatorsSlip) {
            return String.format(Locale.ROOT, english.getString(key), arguments);
        }
    }

    /** The name of a constant, under the key {@code FAMILY.constant}. */
    public String of(String family, Enum<?> constant, Object... arguments) {
        return get(family + "." + constant.name().toLowerCase(Locale.ROOT), arguments);
    }

    /** The name of an item or a block, from its name in the registry. */
    public String item(String name) {
        // Craft's wire has bytes that name no block, and they stay as they are in a chest.
        return name.startsWith(UNKNOWN) ? get("item.unknown", name.substring(UNKNOWN.length())) : get("item." + name);
    }

    /** The tags of the languages that there are, English first. */
    public List<String> languages() {
        ClassLoader loader = loader();
        // A class loader cannot list a folder, so each language that Java knows of is asked for.
        Stream<String> translated = Stream.concat(
                        Arrays.stream(Locale.getISOLanguages()).map(Locale::forLanguageTag),
                        Arrays.stream(Locale.getAvailableLocales()))
                .filter(locale -> !locale.getLanguage().isEmpty())
                .filter(locale ->
                        loader.getResource(CONTROL.toResourceName(CONTROL.toBundleName(BUNDLE, locale), "properties"))
                                != null)
                .map(Locale::toLanguageTag)
                .sorted();
        return Stream.concat(Stream.of(ENGLISH), translated).distinct().toList();
    }

    private static ResourceBundle load(ClassLoader loader, Locale locale) {
        return ResourceBundle.getBundle(BUNDLE, locale, loader, CONTROL);
    }

    /** A new one each time, since bundles are cached by their loader and a translator expects to see their edits. */
    private ClassLoader loader() {
        try {
            return new URLClassLoader(new URL[] {folder.toUri().toURL()}, Texts.class.getClassLoader());
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}
