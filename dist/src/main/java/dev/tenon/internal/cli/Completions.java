package dev.tenon.internal.cli;

import java.util.stream.Collectors;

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
        StringBuilder cases = new StringBuilder("case $position:$command:$previous:$current in\n    1:*) choices='"
                + String.join(" ", Commands.words()) + " --help --help-all --version' ;;\n");
        for (Option option : Option.values()) {
            if (!option.choices().isEmpty()) {
                cases.append(
                        "    *:" + option.longName() + ":*) choices='" + String.join(" ", option.choices()) + "' ;;\n");
            }
        }
        for (Command command : Commands.ALL) {
            String names = command.options().stream().map(Option::longName).collect(Collectors.joining(" "));
            cases.append("    *:" + command.word() + ":*:-*) choices='" + names + "' ;;\n");
        }
        return cases.append("esac").toString().indent(4).stripTrailing();
    }
}
