package dev.tenon.internal.cli;

import dev.tenon.internal.words.Words;
import java.util.List;
import java.util.StringJoiner;

/** Keeps what may be a password out of the files that are sent on: one in a URI, or a Hadoop property's value. */
final class Passwords {
    private Passwords() {}

    static String hide(String text) {
        return text.replaceAll("(://[^/:@]*:)[^/]*@", "$1***@");
    }

    /** The call as a shell would take it. */
    static String commandWithout(List<String> arguments) {
        StringJoiner command = new StringJoiner(" ", "tenon ", "");
        String previous = "";
        for (String argument : arguments) {
            boolean isProperty = previous.equals("-D") || argument.startsWith("-D");
            command.add(Words.shellWord(hide(isProperty ? argument.replaceFirst("(?s)=.*", "=***") : argument)));
            previous = argument;
        }
        return command.toString();
    }
}
