package dev.tenon.internal.cli;

import static java.util.Objects.requireNonNull;

import dev.tenon.UsageException;
import dev.tenon.internal.words.Suggestions;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import org.jspecify.annotations.Nullable;

/** A command's arguments as text. The parser is Commons CLI, whose few classes add next to nothing to the start-up. */
final class ParsedArguments {
    private final Map<Option, List<String>> values = new EnumMap<>(Option.class);
    private final List<String> positional;
    private final String line;

    ParsedArguments(Command command, String[] arguments) {
        line = String.join(" ", arguments);
        Options options = new Options();
        Map<String, Option> byKey = new HashMap<>();
        for (Option option : command.options()) {
            define(option, options, byKey);
        }
        CommandLine line = parse(options, unambiguous(arguments, command), command);
        for (org.apache.commons.cli.Option given : line.getOptions()) {
            Option option = requireNonNull(byKey.get(given.getKey()));
            values.computeIfAbsent(option, first -> new ArrayList<>()).add(given.getValue(""));
        }
        positional = line.getArgList();
    }

    private static void define(Option option, Options options, Map<String, Option> byKey) {
        for (String name : option.names()) {
            boolean isLong = name.startsWith("--");
            String key = name.substring(isLong ? 2 : 1);
            var defined = new org.apache.commons.cli.Option(
                    isLong ? null : key, isLong ? key : null, option.takesValue(), "");
            options.addOption(defined);
            byKey.put(key, option);
        }
    }

    /**
     * The parser would take for options a value such as {@code -inf} or {@code --}, unless it follows an equals sign, and
     * a query that opens with a comment.
     */
    private static String[] unambiguous(String[] arguments, Command command) {
        List<String> attached = new ArrayList<>();
        int index = 0;
        for (; index < arguments.length && !arguments[index].equals("--"); index++) {
            String argument = arguments[index];
            Option option = Option.named(argument);
            if (option != null && option.takesValue()) {
                if (++index == arguments.length || isOption(arguments[index])) {
                    throw new UsageException(option.longName() + " needs a value: "
                            + command.wording(option).label());
                }
                argument = option.longName() + "=" + arguments[index];
            } else if (argument.startsWith("-D")) {
                argument = "-D=" + argument.substring(2);
            } else if (argument.startsWith("--") && argument.contains("\n") && !isOption(argument)) {
                argument = " " + argument;
            }
            attached.add(argument);
        }
        attached.addAll(List.of(arguments).subList(index, arguments.length));
        return attached.toArray(new String[0]);
    }

    private static boolean isOption(String argument) {
        return Option.named(argument.split("=", 2)[0]) != null;
    }

    private static CommandLine parse(Options options, String[] arguments, Command command) {
        try {
            return DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .get()
                    .parse(options, arguments);
        } catch (UnrecognizedOptionException e) {
            throw unknown(e.getOption(), command);
        } catch (ParseException e) {
            throw new UsageException(e.getMessage() + ". See tenon " + command.word() + " --help");
        }
    }

    private static UsageException unknown(String typed, Command command) {
        String name = typed.split("=", 2)[0];
        Option named = Option.named(name);
        if (named != null) {
            return new UsageException(
                    name + (command.options().contains(named) ? " takes no value" : ofOtherCommands(named, command)));
        }
        List<String> known = command.options().stream().map(Option::longName).toList();
        String suggestion = Suggestions.didYouMean(name, known);
        return new UsageException("unknown option " + name + "."
                + (suggestion.isEmpty() ? " See tenon " + command.word() + " --help" : suggestion));
    }

    private static String ofOtherCommands(Option option, Command command) {
        List<String> takers = Commands.ALL.stream()
                .filter(other -> other.options().contains(option))
                .map(other -> "tenon " + other.word())
                .toList();
        String advice = command.insteadOf(option);
        return " is not an option of tenon " + command.word()
                + (advice.isEmpty() ? ", but of " + String.join(" and ", takers) : ": " + advice);
    }

    boolean mentions(String text) {
        return line.contains(text);
    }

    /** All that were given, in the order of {@link Option}. */
    List<OptionValue> values() {
        List<OptionValue> given = new ArrayList<>();
        for (Map.Entry<Option, List<String>> option : values.entrySet()) {
            for (String text : option.getValue()) {
                given.add(new OptionValue(option.getKey(), text));
            }
        }
        return given;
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
