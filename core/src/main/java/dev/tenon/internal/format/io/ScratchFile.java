package dev.tenon.internal.format.io;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A temporary file that several threads read and write at any position, and that is gone once closed. */
public interface ScratchFile extends RandomInput {
    void write(long position, byte[] bytes, int length) throws IOException;

    /** On Unix the file has no name from the start, so not even a killed process leaves it behind. */
    static ScratchFile create(Path folder) throws IOException {
        FileChannel channel = FileChannel.open(
                Files.createTempFile(folder, ".tenon-", ".spill"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        return ChannelIo.asFile(channel);
    }
}
