package dev.tenon.bench;

import java.util.List;
import java.util.stream.Stream;

/**
 * One way to run a tool, in the work folder.
 *
 * @param outputName the file or folder that it writes there
 */
record Command(String settings, List<String> words, String outputName, Output output) {
    /** What the output is held to. */
    enum Output {
        EXACT,
        EXACT_WITHOUT_HEADER,
        /** A tool that parses numbers may write 1.50 as 1.5. */
        NUMBERS_RESPELLED,
        NONE;

        static Output of(Typing typing) {
            return typing == Typing.INFERRED ? NUMBERS_RESPELLED : EXACT;
        }
    }

    /** A command that prints a line of this and a number is timed by it, which leaves its start-up out. */
    static final String SECONDS_PREFIX = "seconds=";

    static void printSecondsSince(long startNanos) {
        System.out.println(SECONDS_PREFIX + (System.nanoTime() - startNanos) / 1e9);
    }

    static List<String> words(List<String> start, Object... more) {
        return Stream.concat(start.stream(), Stream.of(more).map(String::valueOf))
                .toList();
    }
}
