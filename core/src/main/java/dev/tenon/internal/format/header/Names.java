package dev.tenon.internal.format.header;

import dev.tenon.internal.data.key.LookAlike;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.StringTokenizer;

/** When a name that the user typed means a column's name. */
public final class Names {
    private Names() {}

    /** The positions of the names that match exactly or, if none does, of those that match loosely. */
    public static List<Integer> find(String typed, List<String> names) {
        List<Integer> found = new ArrayList<>();
        for (int index = 0; index < names.size(); index++) {
            if (names.get(index).equals(typed)) {
                found.add(index);
            }
        }
        if (found.isEmpty()) {
            String wanted = loose(typed);
            for (int index = 0; index < names.size(); index++) {
                if (loose(names.get(index)).equals(wanted)) {
                    found.add(index);
                }
            }
        }
        return found;
    }

    /** Without case, surrounding blanks or invisible differences. */
    public static String loose(String name) {
        return LookAlike.fold(LookAlike.normalize(name));
    }

    /** The first name of a header that is written as a comment, without its {@code #}. */
    public static String unmarked(String name) {
        int start = 0;
        while (name.startsWith("#", start)) {
            start++;
        }
        return name.substring(start).strip();
    }

    /** The names in a line whose columns stand between spaces, without any quotes. */
    public static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        for (StringTokenizer tokens = new StringTokenizer(line, " \t\u00a0\""); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
        return words;
    }

    /** As {@code --names} takes them. */
    public static String asOption(List<String> names) {
        StringJoiner option = new StringJoiner(",");
        for (String name : names) {
            boolean plain = name.indexOf(',') < 0 && name.indexOf('"') < 0 && name.equals(name.strip());
            option.add(plain ? name : '"' + name.replace("\"", "\"\"") + '"');
        }
        return option.toString();
    }
}
