package dev.tenon.internal.format;

import dev.tenon.internal.format.io.InputFile;
import java.util.List;

/** Runs surveys on a cluster, so that its client need not read the data. */
public interface Surveyor {
    /** What one errand should read of a table of this size, or 0 if the table is better read in this process. */
    long errandBytes(InputFile firstFile, long tableBytes);

    /** Gives each survey the findings of all its errands. */
    void run(String table, List<Survey> surveys);
}
