package dev.tenon.internal.cli;

import dev.tenon.UsageException;
import dev.tenon.internal.words.Suggestions;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** A command's arguments as text. It uses picocli's model directly, as reading annotations would slow every start. */
final class Parsed {
    private final Map<Option, List<String>> values = new EnumMap<>(Option.class);
    private final List<String> positional = new ArrayList<>();

    static {
        // Every value stays text, so picocli need not look up its converters.
        System.setProperty("picocli.converters.excludes", "java.*");
        System.setProperty("picocli.disable.closures", "true");
    }

    Parsed(Command command, String[] arguments) {
        CommandLine parser = new CommandLine(specOf(command)).setExpandAtFiles(false);
        try {
            CommandLine.ParseResult result = parser.parseArgs(arguments);
            for (OptionSpec matched : result.matchedOptionsSet()) {
                values.put((Option) matched.userObject(), matched.originalStringValues());
            }
            for (PositionalParamSpec matched : result.matchedPositionalsSet()) {
                positional.addAll(matched.originalStringValues());
            }
        } catch (CommandLine.UnmatchedArgumentException e) {
            throw unknown(e.getUnmatched().get(0), command);
        } catch (CommandLine.ParameterException e) {
            throw new UsageException(e.getMessage() + ". See tenon " + command.word() + " --help");
        }
    }

    static CommandSpec specOf(Command command) {
        CommandSpec spec = CommandSpec.create().name(command.word());
        for (Option option : Option.values()) {
            if (command.takes(option)) {
                OptionSpec.Builder builder = OptionSpec.builder(option.names()).userObject(option);
                spec.addOption((option.label.isEmpty()
                                ? builder.type(boolean[].class).arity("0")
                                : builder.type(String[].class).arity("1").paramLabel(option.label))
                        .build());
            }
        }
        return spec.addPositional(
                PositionalParamSpec.builder().type(String[].class).arity("0..*").build());
    }

    private static UsageException unknown(String typed, Command command) {
        String name = typed.split("=", 2)[0];
        List<String> known = new ArrayList<>();
        for (Option option : Option.values()) {
            if (command.takes(option)) {
                known.add(option.longName());
            } else if (List.of(option.names()).contains(name)) {
                return new UsageException(name + " is not an option of tenon " + command.word()
                        + (command == Command.SQL ? ": say it in the query" : ", but of tenon sql"));
            }
        }
        String suggestion = Suggestions.didYouMean(name, known);
        return new UsageException("unknown option " + name + "."
                + (suggestion.isEmpty() ? " See tenon " + command.word() + " --help" : suggestion));
    }

    List<String> positional() {
        return positional;
    }

    boolean has(Option option) {
        return values.containsKey(option);
    }

    List<String> all(Option option) {
        return values.getOrDefault(option, List.of());
    }

    @Nullable
    String last(Option option) {
        List<String> all = all(option);
        return all.isEmpty() ? null : all.get(all.size() - 1);
    }
}
