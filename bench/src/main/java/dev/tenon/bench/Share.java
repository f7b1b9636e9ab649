package dev.tenon.bench;

import java.util.List;

/**
 * A part of tenon's processor time, and the frames by which a profile shows it. A frame is a package, a class or a
 * method under {@code dev/tenon/}, and a method stands for its lambdas too.
 */
enum Share {
    /** These overlap with the serial sections. The other shares do not overlap. */
    COUNTS_AND_HINTS(
            "counts and hints",
            "internal/accounting/",
            "internal/run/SideReader",
            "internal/run/KeyCellHints",
            "internal/exec/join/MatchMarker",
            "internal/exec/join/MarkLog",
            "internal/exec/join/SettledRows",
            Share.SWEEP),
    FEEDS(
            "serial: feeds",
            "internal/exec/scan/TextFeed.current",
            "internal/exec/scan/TextFeed.tryClaim",
            "internal/exec/scan/TextFeed$Worker.publishAllButLastBlock",
            "internal/exec/scan/TextFeed$Worker.scanAgain",
            "internal/exec/scan/TextFeed$Worker.passTurn",
            "internal/exec/scan/RecordFeed.take",
            "internal/exec/join/RangeByRangeJoin.claim"),
    WRITER("serial: writer", "internal/flow/Sequencer.writeWhatIsDue"),
    MERGE("serial: merge", "internal/exec/spill/RunMerger.takePiece", "internal/exec/sort/RangeMerger.takePiece"),
    /** The threads that start the workers, while they have none beside them. */
    ALONE("serial: main threads", "internal/cli/Main.main", "RunningJoin", "internal/flow/Control.onDeepStack"),
    START("JVM: start"),
    COMPILERS("JVM: compilers"),
    COLLECTOR("JVM: collector"),
    /** Stacks without a frame of tenon's, such as those that the profiler could not walk. */
    UNKNOWN("unknown");

    static final List<Share> SERIAL = List.of(FEEDS, WRITER, MERGE, ALONE);
    static final String ROOT = "dev/tenon/";

    /** A sweep is for the counts, but for the time in which it sends rows on. */
    static final String SWEEP = "internal/exec/join/RightSweep.sweep";

    static final String SENDING_ON = "internal/flow/BufferedLane.addRow";

    /** The first calls the second only if it has started other workers. */
    static final List<String> BESIDE_WORKERS =
            List.of("internal/flow/Control.inParallel", "internal/flow/Control.runOrStop");

    final String label;

    @SuppressWarnings("ImmutableEnumChecker") // It comes from List.of.
    final List<String> frames;

    Share(String label, String... frames) {
        this.label = label;
        this.frames = List.of(frames);
    }
}
