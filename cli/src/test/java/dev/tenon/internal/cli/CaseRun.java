package dev.tenon.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.Engine;
import dev.tenon.internal.words.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Runs the steps of one case in a folder of its own. Text takes Java's escapes, and {@code {TEXT*N}} repeats.
 *
 * <pre>
 * file NAME [CHARSET]: TEXT    makes a file, compressed if NAME ends in .gz
 * pipe NAME [CHARSET]: TEXT    makes a named pipe that gives the text
 * link NAME: TARGET            makes a symbolic link; hardlink makes a hard one
 * stdin: TEXT                  is the next command's standard input
 * $ ARGUMENTS                  calls tenon; quotes or backticks group and may hold \n, and @ stands for the folder
 * out: TEXT                    the call succeeded, and printed these rows (on Hadoop, in any order)
 * exit STATUS: TEXT … TEXT     it failed, with a message that has these parts in this order
 * counts TABLE: NAME=N NAME=N  what --stats says of that table
 * stats: TEXT … TEXT           the file of --stats has these parts in this order, blanks aside
 * wrote NAME [CHARSET]: TEXT   a file, or the parts of a folder, has these rows
 * absent NAME                  there is no such file
 * </pre>
 *
 * A call must succeed unless an {@code exit} step follows it, and must leave no temporary file.
 */
final class CaseRun {
    private static final Pattern STEP = Pattern.compile("(\\w+)(?: ([^ :]+))?(?: ([^ :]+))?(?:: ?(.*))?");
    private static final Pattern ARGUMENT = Pattern.compile("(['`])(.*?)\\1|\\S+");
    private static final Pattern UNICODE_ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})");
    private static final Pattern REPEAT = Pattern.compile("\\{([^{}]+)\\*(\\d+)}");
    private static final Object STANDARD_INPUT = new Object();

    private final Path root;
    private final CaseFolder folder;
    private final Engine engine;
    private final List<String> options;
    private final Path stats;
    private String stdin;
    private Call call;

    CaseRun(Path root, Engine engine, List<String> options) throws IOException {
        this.options = options;
        this.root = Files.createDirectory(root.resolve("files"));
        this.folder = new CaseFolder(this.root);
        this.engine = engine;
        this.stats = root.resolve("stats.json");
    }

    void run(String name, List<String> steps) throws IOException, InterruptedException {
        for (int index = 0; index < steps.size(); index++) {
            String step = steps.get(index);
            try {
                if (step.startsWith("$")) {
                    call(
                            step.substring(1),
                            index + 1 < steps.size() && steps.get(index + 1).startsWith("exit"));
                } else {
                    take(step);
                }
            } catch (AssertionError e) {
                throw new AssertionError(name + "\n" + step + e.getMessage(), e);
            }
        }
    }

    private void take(String step) throws IOException, InterruptedException {
        Matcher parts = STEP.matcher(step);
        assertThat(parts.matches()).as("is a step").isTrue();
        String subject = parts.group(2);
        String charset = parts.group(3) == null ? "UTF-8" : parts.group(3);
        String text = parts.group(4) == null ? "" : unescape(parts.group(4));
        switch (parts.group(1)) {
            case "file" -> folder.write(subject, text.getBytes(charset));
            case "pipe" -> folder.pipe(subject, text.getBytes(charset));
            case "link" -> Files.createSymbolicLink(root.resolve(subject), root.resolve(text));
            case "hardlink" -> Files.createLink(root.resolve(subject), root.resolve(text));
            case "stdin" -> stdin = text;
            case "out" -> assertRows(call.out(), text);
            case "exit" -> {
                assertThat(call.err()).containsSubsequence(text.split(" … ", -1));
                assertThat(call.status()).as(call.err()).isEqualTo(Integer.parseInt(subject));
            }
            case "counts" -> assertThat(countsByTable().get(subject)).contains(text.split(" ", -1));
            case "stats" ->
                assertThat(Files.readString(stats).replaceAll("\\s", "")).containsSubsequence(text.split(" … ", -1));
            case "wrote" -> assertRows(new String(folder.read(subject), charset), text);
            case "absent" -> assertThat(root.resolve(subject)).doesNotExist();
            default -> throw new AssertionError(" is no step");
        }
    }

    private static String unescape(String text) {
        String repeated = REPEAT.matcher(text)
                .replaceAll(
                        repeat -> Matcher.quoteReplacement(repeat.group(1).repeat(Integer.parseInt(repeat.group(2)))));
        return UNICODE_ESCAPE
                .matcher(repeated)
                .replaceAll(escape -> Character.toString(Integer.parseInt(escape.group(1), 16)))
                .translateEscapes();
    }

    private void call(String command, boolean fails) throws IOException {
        List<String> arguments = new ArrayList<>();
        for (Matcher word = ARGUMENT.matcher(command); word.find(); ) {
            arguments.add((word.group(2) != null ? word.group(2).replace("\\n", "\n") : word.group())
                    .replace("@", root + "/"));
        }
        arguments.addAll(1, List.of("--engine", Words.option(engine), "--stats", stats.toString(), "--quiet"));
        arguments.addAll(1, List.of("--temp-dir", root.getParent().toString()));
        // A cross join has only one strategy, and a case may name its own.
        arguments.addAll(1, arguments.contains("--cross") || arguments.contains("--strategy") ? List.of() : options);
        Files.deleteIfExists(stats);
        Call raw = stdin == null ? Call.of(arguments) : callWithInput(arguments);
        call = new Call(
                raw.status(), raw.out().replace(root + "/", ""), raw.err().replace(root + "/", ""));
        assertThat(call.err()).doesNotContain("internal error");
        if (!fails) {
            assertThat(call.status()).as(call.err()).isZero();
        }
        try (Stream<Path> all = Files.walk(root.getParent())) {
            assertThat(all).noneMatch(path -> path.getFileName().toString().contains("tenon-"));
        }
    }

    private Call callWithInput(List<String> arguments) {
        synchronized (STANDARD_INPUT) {
            InputStream original = System.in;
            System.setIn(new ByteArrayInputStream(stdin.getBytes(UTF_8)));
            try {
                return Call.of(arguments);
            } finally {
                System.setIn(original);
                stdin = null;
            }
        }
    }

    private void assertRows(String actual, String expected) {
        String own = actual.replace(root + "/", "");
        if (engine == Engine.LOCAL) {
            assertThat(own).isEqualTo(expected);
        } else {
            assertThat(own.split("\n", -1)).containsExactlyInAnyOrder(expected.split("\n", -1));
        }
    }

    private Map<String, List<String>> countsByTable() throws IOException {
        Map<String, List<String>> tables = new HashMap<>();
        List<String> counts = new ArrayList<>();
        try (JsonParser json = new JsonFactory().createParser(stats.toFile())) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token == JsonToken.VALUE_STRING && "name".equals(json.currentName())) {
                    counts = new ArrayList<>();
                    tables.put(json.getText(), counts);
                } else if (token == JsonToken.END_OBJECT) {
                    counts = new ArrayList<>();
                } else if (token == JsonToken.VALUE_NUMBER_INT) {
                    counts.add(json.currentName() + "=" + json.getText());
                }
            }
        }
        return tables;
    }
}
