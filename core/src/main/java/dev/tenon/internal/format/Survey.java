package dev.tenon.internal.format;

import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import java.io.Serializable;
import java.util.List;

/** The description of a file that must be read whole for it, as errands that a cluster's tasks can run. */
public interface Survey {
    /** Reads a stretch of the file. */
    interface Errand extends Serializable {
        /** Returns its findings, a fault in the data included. */
        Serializable run(InputFile file, Inputs inputs);

        RecordContent.Part extent();
    }

    InputFile file();

    /** At least one. */
    List<Errand> errands();

    /** Takes the findings of each errand, in order. */
    void add(Serializable findings);

    RecordContent finish();
}
