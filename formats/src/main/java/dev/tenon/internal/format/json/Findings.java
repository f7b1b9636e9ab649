package dev.tenon.internal.format.json;

import dev.tenon.DataException;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.format.RecordContent.Part;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.survey.TypeSurvey;
import dev.tenon.internal.format.text.RowScanner;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one thread or task found in neighbouring parts of a JSON file. Its lines are counted from its own start. */
final class Findings implements Serializable {
    private static final long serialVersionUID = 1;

    final LinkedHashMap<String, TypeSurvey> types = new LinkedHashMap<>();
    final ArrayList<Long> linesBeforePart = new ArrayList<>();
    long goodRecords;

    @Nullable
    Refusal firstBadRecord;

    boolean linesRise = true;

    private final ArrayList<TypeSurvey> typeOfColumn = new ArrayList<>();
    private long lines;
    private volatile @Nullable Refusal refusal;

    /** It gives up once one of the {@code earlier} stretches, which other threads read, is refused. */
    void survey(InputFile file, Layout layout, List<Part> parts, Inputs inputs, List<Findings> earlier) {
        ObjectFields fields = new ObjectFields(layout);
        for (Part part : parts) {
            if (refusal != null || earlier.stream().anyMatch(stretch -> stretch.refusal != null)) {
                return;
            }
            linesBeforePart.add(lines);
            try (RecordReader records = layout.open(file, part, lines, inputs, fields)) {
                while (surveyNext(records, fields)) {
                    linesRise &= records.place() > lines;
                    lines = records.place();
                }
                lines = records.place();
            } catch (Refusal e) {
                refusal = e;
            } catch (IOException e) {
                throw IoErrors.reading(file.name(), e);
            }
            inputs.control().advance(LineParts.isWhole(file, part) ? 0 : part.sizeBytes());
            inputs.control().check();
        }
    }

    private boolean surveyNext(RecordReader records, ObjectFields fields) throws IOException {
        try {
            if (records.next() == null) {
                return false;
            }
        } catch (BadRowException e) {
            // The join meets it again, and knows whether to stop or to reject it.
            if (firstBadRecord == null) {
                firstBadRecord = new Refusal(records.place(), e.reason());
            }
            return true;
        }
        goodRecords++;
        while (typeOfColumn.size() < fields.count()) {
            typeOfColumn.add(typeOf(fields.keys().names().get(typeOfColumn.size())));
        }
        fields.addTo(typeOfColumn);
        return true;
    }

    private TypeSurvey typeOf(String name) {
        return types.computeIfAbsent(name, unused -> new TypeSurvey());
    }

    void throwIfRefused(InputFile file, long linesBefore) {
        Refusal found = refusal;
        if (found != null) {
            throw found.in(file, linesBefore);
        }
    }

    void append(Findings next, InputFile file) {
        next.throwIfRefused(file, lines);
        next.types.forEach((name, survey) -> typeOf(name).addAll(survey));
        if (types.size() > RowScanner.MAX_COLUMNS) {
            throw new DataException(file.name(), 0, Keys.TOO_MANY, null);
        }
        next.linesBeforePart.forEach(before -> linesBeforePart.add(lines + before));
        lines += next.lines;
        goodRecords += next.goodRecords;
    }
}
