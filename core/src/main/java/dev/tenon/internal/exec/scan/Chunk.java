package dev.tenon.internal.exec.scan;

import dev.tenon.internal.data.row.Block;

/** A worker's reusable stretch of text. It starts and ends where rows are guessed to. */
final class Chunk {
    final Block text = new Block();
    /** Where in the text the chunk starts. It ends where the text does. */
    int start;

    long number;
    /** Where in the file a seekable chunk lies, before its ends are moved to guessed row starts. */
    long nominalStart;

    long nominalEnd;
    boolean startsSplit;
    boolean endsSplit;
}
