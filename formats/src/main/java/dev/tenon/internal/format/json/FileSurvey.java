package dev.tenon.internal.format.json;

import dev.tenon.DataException;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.RecordContent.Part;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.survey.TypeSurvey;
import dev.tenon.internal.format.text.RowScanner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a JSON file once for its keys, their types, and the line where each part starts. */
final class FileSurvey {
    /** A worker's buffers, and the keys that its parser remembers. */
    private static final int WORKER_BYTES = 4 << 20;

    private final InputFile file;
    private final Layout layout;
    private final FormatProvider.Reading reading;
    private final Control control;

    FileSurvey(InputFile file, Layout layout, FormatProvider.Reading reading) {
        this.file = file;
        this.layout = layout;
        this.reading = reading;
        this.control = reading.inputs().control();
    }

    JsonContent run() throws IOException {
        List<Part> parts = LineParts.of(file, layout, reading);
        long affordable = Math.max(1, reading.memoryBytes() / WORKER_BYTES);
        int workers = (int) Math.min(affordable, Math.min(reading.threads(), parts.size()));
        List<Stretch> stretches = new ArrayList<>();
        for (int worker = 0; worker < workers; worker++) {
            List<Part> share = parts.subList(parts.size() * worker / workers, parts.size() * (worker + 1) / workers);
            stretches.add(new Stretch(share, List.copyOf(stretches)));
        }
        control.beginPhase("finding the columns of " + file.name(), file.sizeBytes());
        control.inParallel(workers, worker -> stretches.get(worker).survey());

        Stretch whole = stretches.get(0);
        whole.throwIfRefused(0);
        for (Stretch stretch : stretches.subList(1, workers)) {
            whole.append(stretch);
        }
        if (whole.goodRecords == 0 && whole.firstBadRecord != null) {
            // With no columns the join would fail anyway, and blame a missing key.
            throw whole.firstBadRecord.in(file, 0);
        }
        List<Column> columns = new ArrayList<>();
        whole.types.forEach((name, survey) -> columns.add(new Column(name, survey.type(/* storedAsDoubles= */ false))));
        return new JsonContent(
                columns, layout.settings(reading.options()), layout, parts, whole.linesBeforePart, whole.linesRise);
    }

    /** Neighbouring parts, surveyed by one thread. Its lines are counted from its own start. */
    private final class Stretch {
        final Map<String, TypeSurvey> types = new LinkedHashMap<>();
        final List<Long> linesBeforePart = new ArrayList<>();
        long goodRecords;

        @Nullable
        Refusal firstBadRecord;

        boolean linesRise = true;

        private final List<Part> parts;

        private final List<Stretch> earlier;
        private final ObjectFields fields = new ObjectFields(layout);
        private final List<TypeSurvey> typeOfColumn = new ArrayList<>();
        private long lines;
        private volatile @Nullable Refusal refusal;

        Stretch(List<Part> parts, List<Stretch> earlier) {
            this.parts = parts;

            this.earlier = earlier;
        }

        void survey() {
            for (Part part : parts) {
                if (refusal != null || earlier.stream().anyMatch(stretch -> stretch.refusal != null)) {
                    return;
                }
                linesBeforePart.add(lines);
                try (RecordReader records = layout.open(file, part, lines, reading.inputs(), fields)) {
                    surveyAll(records);
                } catch (Refusal e) {
                    refusal = e;
                } catch (IOException e) {
                    throw IoErrors.reading(file.name(), e);
                }
                control.advance(LineParts.isWhole(file, part) ? 0 : part.sizeBytes());
                control.check();
            }
        }

        private void surveyAll(RecordReader records) throws IOException {
            while (surveyNext(records)) {
                linesRise &= records.place() > lines;
                lines = records.place();
            }
            lines = records.place();
        }

        private boolean surveyNext(RecordReader records) throws IOException {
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

        void throwIfRefused(long linesBefore) {
            Refusal found = refusal;
            if (found != null) {
                throw found.in(file, linesBefore);
            }
        }

        void append(Stretch next) {
            next.throwIfRefused(lines);
            next.types.forEach((name, survey) -> typeOf(name).addAll(survey));
            if (types.size() > RowScanner.MAX_COLUMNS) {
                throw new DataException(file.name(), 0, Keys.TOO_MANY, null);
            }
            next.linesBeforePart.forEach(before -> linesBeforePart.add(lines + before));
            lines += next.lines;
            goodRecords += next.goodRecords;
        }
    }
}
