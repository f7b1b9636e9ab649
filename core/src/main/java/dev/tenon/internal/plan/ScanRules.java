package dev.tenon.internal.plan;

import dev.tenon.internal.format.text.RowStartGuesser;
import java.io.Serializable;

/**
 * How every table is scanned.
 *
 * @param strict whether a short row is an error
 * @param rejects whether a bad row is set aside, and not the end of the run
 */
public record ScanRules(boolean strict, boolean rejects, int maxRowBytes, RowStartGuesser guesser)
        implements Serializable {}
