package dev.tenon.internal.exec.scan;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** What the scan of one table saw. */
public final class ScanCounts implements Serializable {
    private static final long serialVersionUID = 1;

    /** Includes the filtered rows, but not the skipped or rejected ones. */
    public long rows;

    public long padded;
    public long skipped;
    public long rejected;
    public long filtered;

    public @Nullable Doubt firstDoubt;

    public synchronized void add(ScanCounts other) {
        rows += other.rows;
        padded += other.padded;
        skipped += other.skipped;
        rejected += other.rejected;
        filtered += other.filtered;
        if (other.firstDoubt != null && (firstDoubt == null || other.firstDoubt.rowId() < firstDoubt.rowId())) {
            firstDoubt = other.firstDoubt;
        }
    }
}
