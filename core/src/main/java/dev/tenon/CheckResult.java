package dev.tenon;

/**
 * What one check found.
 *
 * @param option the check as the command line names it: {@code --validate}, {@code --require-match} or
 *     {@code --fail-above}
 * @param verdict whether it held
 * @param message what was found, as a sentence
 */
public record CheckResult(String option, Verdict verdict, String message) {
    /** Whether a check held. */
    public enum Verdict {
        PASSED,
        FAILED,
        /** The run ended before the check could tell. */
        NOT_REACHED
    }

    /** False too for a check that was not reached. */
    public boolean passed() {
        return verdict == Verdict.PASSED;
    }
}
