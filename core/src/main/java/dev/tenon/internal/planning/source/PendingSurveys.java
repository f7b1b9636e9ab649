package dev.tenon.internal.planning.source;

import dev.tenon.Format;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.Survey;
import dev.tenon.internal.format.Surveyor;
import dev.tenon.internal.format.io.InputFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The JSON files of one table, held back so that one job on a cluster can read them all. */
final class PendingSurveys {
    private final Listing listing;
    private final Surveyor surveyor;
    private final List<Pending> pending = new ArrayList<>();
    private long errandBytes = -1;

    record Pending(Listing.Listed listed, Format format, Survey survey) {}

    PendingSurveys(Listing listing, Surveyor surveyor) {
        this.listing = listing;
        this.surveyor = surveyor;
    }

    /** Returns false if the file should be described at once. The answer is the same for all JSON files of a table. */
    boolean offer(Listing.Listed listed, Format format, InputFile file, FormatProvider.Reading reading)
            throws IOException {
        if (!OutputFormat.isJson(format)) {
            return false;
        }
        if (errandBytes < 0) {
            long tableBytes = listing.files().stream()
                    .mapToLong(each -> each.file().sizeBytes())
                    .sum();
            errandBytes = surveyor.errandBytes(file, tableBytes);
        }
        return errandBytes > 0
                && pending.add(new Pending(
                        listed, format, FormatProvider.load(format).survey(format, file, reading, errandBytes)));
    }

    List<Pending> files() {
        return pending;
    }

    void run() {
        if (!pending.isEmpty()) {
            surveyor.run(listing.path(), pending.stream().map(Pending::survey).toList());
        }
    }
}
