package dev.tenon.internal.planning.request;

import dev.tenon.internal.flow.Sizing;
import dev.tenon.internal.format.io.LocalStorage;
import dev.tenon.internal.format.io.ScratchFile;
import dev.tenon.internal.format.io.Storage;
import dev.tenon.internal.format.text.QuoteEvidenceGuesser;
import dev.tenon.internal.format.text.RowStartGuesser;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The parts that a test replaces to force a rare path on a small join. Users cannot set them. */
public final class Seams {
    /** Null means sized from the memory and threads. */
    public @Nullable Sizing sizing;

    public long hashMask = -1L;
    public RowStartGuesser guesser = new QuoteEvidenceGuesser();
    /** Whether text output is rendered while scanning, where it can be. */
    public boolean rendersEarly = true;

    public Storage localStorage = new LocalStorage();
    /** Wraps each spill file as it is created. */
    public UnaryOperator<ScratchFile> spillFiles = UnaryOperator.identity();
}
