package dev.tenon.internal.distributed.task;

import dev.tenon.internal.format.io.ScratchFile;
import dev.tenon.internal.format.io.Storages;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/**
 * The machine that a task runs on.
 *
 * @param spillFiles wraps each spill file, in tests
 * @param sharedFiles opens a file that the driver sent to every task
 */
public record TaskHost(
        Storages storages, Path tempFolder, UnaryOperator<ScratchFile> spillFiles, FileOpener sharedFiles) {
    /** The driver's own process. */
    public TaskHost(Storages storages, Path tempFolder, UnaryOperator<ScratchFile> spillFiles) {
        this(storages, tempFolder, spillFiles, FileOpener.of(storages));
    }
}
