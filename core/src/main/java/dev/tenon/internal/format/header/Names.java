package dev.tenon.internal.format.header;

import dev.tenon.internal.data.key.LookAlike;
import java.util.ArrayList;
import java.util.List;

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
}
