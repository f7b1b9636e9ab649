package dev.tenon.internal.words;

import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;

/** Finds what a mistyped name was meant to be. */
public final class Suggestions {
    /** Longer text is not a name that anyone typed, and the comparison is quadratic. */
    private static final int LONGEST_NAME = 200;

    private Suggestions() {}

    /** " Did you mean ...?" with the nearest name, or nothing if none is near. */
    public static String didYouMean(String typed, Collection<String> names) {
        String nearest = null;
        int least = typed.length() / 2 + 1;
        for (String name : names) {
            if (name.length() <= LONGEST_NAME) {
                int distance = distance(typed.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
                if (distance < least) {
                    least = distance;
                    nearest = name;
                }
            }
        }
        return nearest == null ? "" : " Did you mean " + Words.quoted(nearest) + "?";
    }

    private static int distance(String from, String to) {
        int[] costs = new int[to.length() + 1];
        Arrays.setAll(costs, index -> index);
        for (int row = 1; row <= from.length(); row++) {
            int diagonal = costs[0];
            costs[0] = row;
            for (int column = 1; column <= to.length(); column++) {
                int replace = diagonal + (from.charAt(row - 1) == to.charAt(column - 1) ? 0 : 1);
                diagonal = costs[column];
                costs[column] = Math.min(replace, Math.min(costs[column], costs[column - 1]) + 1);
            }
        }
        return costs[to.length()];
    }
}
