package dev.tenon.internal.cli;

import dev.tenon.Compression;
import dev.tenon.Engine;
import dev.tenon.Format;
import dev.tenon.Match;
import dev.tenon.Multiple;
import dev.tenon.Strategy;
import dev.tenon.internal.words.Words;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Completion of commands, options and their fixed values. Anything else completes as a file. */
final class Completions {
    private Completions() {}

    static String bash() {
        return """
                # Completion of tenon for bash.
                _tenon() {
                    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} choices=
                    local command=${COMP_WORDS[1]} position=$COMP_CWORD
                %s
                    COMPREPLY=($(compgen -W "$choices" -- "$current"))
                }
                complete -o default -F _tenon tenon
                """.formatted(choosing());
    }

    static String zsh() {
        return """
                #compdef tenon
                local current=$words[CURRENT] previous=$words[CURRENT-1] choices=
                local command=$words[2] position=$((CURRENT - 1))
                %s
                if [[ -n $choices ]]; then
                    compadd -- ${=choices}
                else
                    _files
                fi
                """.formatted(choosing());
    }

    /** Sets {@code choices}, in syntax that both shells read. */
    private static String choosing() {
        StringBuilder cases = new StringBuilder(
                "case $position:$command:$previous:$current in\n    1:*) choices='join sql --help --version' ;;\n");
        for (Option option : Option.values()) {
            if (!valuesOf(option).isEmpty()) {
                cases.append("    *:" + option.longName() + ":*) choices='" + valuesOf(option) + "' ;;\n");
            }
        }
        for (Command command : Command.values()) {
            String names = Stream.of(Option.values())
                    .filter(command::takes)
                    .map(Option::longName)
                    .collect(Collectors.joining(" "));
            cases.append("    *:" + command.word() + ":*:-*) choices='" + names + "' ;;\n");
        }
        return cases.append("esac").toString().indent(4).stripTrailing();
    }

    private static String valuesOf(Option option) {
        return switch (option) {
            case MATCH -> words(Stream.of(Match.values()));
            case MULTIPLE -> words(Stream.of(Multiple.values()));
            case FROM ->
                words(Stream.of(Format.values()).filter(format -> format != Format.KV && format != Format.TABLE));
            case TO -> words(Stream.of(Format.values()).filter(format -> format != Format.ALIGNED));
            case COMPRESS -> words(Stream.of(Compression.values()));
            case ENGINE -> words(Stream.of(Engine.values()));
            case STRATEGY -> words(Stream.of(Strategy.values()));
            case HEADER, OUT_HEADER -> "yes no";
            case ORDER -> "input any";
            case VALIDATE -> "1:1 1:m m:1";
            default -> "";
        };
    }

    private static String words(Stream<? extends Enum<?>> constants) {
        return constants.map(Words::option).collect(Collectors.joining(" "));
    }
}
