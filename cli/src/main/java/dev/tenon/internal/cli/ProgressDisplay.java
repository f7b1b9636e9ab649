package dev.tenon.internal.cli;

import dev.tenon.Progress;
import dev.tenon.RunningJoin;
import dev.tenon.internal.words.Words;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A bar for each phase of a run that takes long enough to need one. It leaves nothing on the screen. */
final class ProgressDisplay {
    static final String CLEAR_LINE = "\r\033[K";

    private static final Duration QUIET_START = Duration.ofSeconds(1);
    private static final Duration INTERVAL = Duration.ofMillis(200);
    private static final int MOST_COLUMNS = 110;

    private ProgressDisplay() {}

    static void showUntilEnd(RunningJoin join, Console console) {
        if (join.awaitEnd(QUIET_START)) {
            return;
        }
        for (boolean ended = false; !ended; ) {
            Progress progress = join.progress();
            String phase = progress.phase();
            try (ProgressBar bar = newBar(progress, console)) {
                for (; !ended && progress.phase().equals(phase); progress = join.progress()) {
                    bar.stepTo(progress.doneBytes());
                    ended = join.awaitEnd(INTERVAL);
                }
            }
        }
        console.err().print(CLEAR_LINE);
    }

    private static ProgressBar newBar(Progress progress, Console console) {
        int columns = Math.min(MOST_COLUMNS, console.terminalColumns() - 1);
        return new ProgressBarBuilder()
                .setTaskName(Words.printable(progress.phase()))
                .setInitialMax(progress.totalBytes())
                // The time left goes by what this bar has seen done.
                .startsFrom(progress.doneBytes(), Duration.ZERO)
                .setUnit(" MiB", 1 << 20)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis((int) INTERVAL.toMillis())
                .setConsumer(
                        new DelegatingProgressBarConsumer(line -> console.err().print("\r" + line + "\033[K"), columns))
                .build();
    }
}
