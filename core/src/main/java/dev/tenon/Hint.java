package dev.tenon;

/**
 * A surprise in the result, and its likely cause. Hints come from samples.
 *
 * @param cause one of "case", "blanks", "number", "amount", "time", "date", "affix", "name", "tail", "rounded", "many-to-many",
 *     "null-text", "no-match", "stray-quotes", "escapes", "left-out", "merged-cells" and "same-columns"
 * @param message the whole hint as a sentence or two
 * @param example keys from the data that show it
 * @param option the command-line options that mend it, quoted for a shell; empty if there are none. An {@code
 *     --on} among them holds all the keys, and takes the place of those that were given
 */
public record Hint(String cause, String message, String example, String option) {}
