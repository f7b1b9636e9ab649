package dev.tenon.internal.format.json;

import dev.tenon.Format;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.GuessedContent;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.Setting;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.survey.TypeSurvey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A large JSON file whose keys and types are taken to be those of a sample. It never leaves this process. */
@SuppressWarnings("serial")
final class SampledJson implements GuessedContent {
    /** A survey of less takes no time worth the risk of a second run. */
    private static final int LEAST_BYTES = 2 << 20;

    private static final int FIRST_ROWS = 8_192;
    private static final int LATER_ROWS = 512;
    private static final int LATER_SAMPLES = 8;
    private static final int ROWS_PER_CHECK = 16_384;

    private final Layout layout;
    private final List<Part> parts;
    private final List<Setting> settings;
    private final List<Column> columns = new ArrayList<>();

    /** For each column, all the values that have been read. */
    private final List<TypeSurvey> seen = new ArrayList<>();

    private final BitSet typedFields = new BitSet();
    private final BitSet provenParts = new BitSet();

    private SampledJson(Layout layout, List<Part> parts, List<Setting> settings) {
        this.layout = layout;
        this.parts = parts;
        this.settings = settings;
    }

    /** Null if the file is small, or if the sample itself has a fault or a late key. */
    static @Nullable SampledJson of(Format format, InputFile file, FormatProvider.Reading reading) throws IOException {
        if (file.sizeBytes() < LEAST_BYTES) {
            return null;
        }
        Layout layout = Layout.of(format, file, reading);
        SampledJson content = new SampledJson(
                layout, LineParts.of(file, layout, reading, LineParts.PART_BYTES), layout.settings(reading.options()));
        try {
            return content.sample(file, reading.inputs()) ? content : null;
        } catch (BadRowException | Refusal e) {
            return null;
        }
    }

    private boolean sample(InputFile file, Inputs inputs) throws IOException {
        ObjectFields fields = new ObjectFields(layout);
        samplePart(file, 0, FIRST_ROWS, inputs, fields);
        // Only the first rows can tell the order of the keys.
        int firstKeys = fields.count();
        int samples = Math.min(LATER_SAMPLES, parts.size() - 1);
        for (int sample = 1; sample <= samples; sample++) {
            samplePart(file, (parts.size() - 1) * sample / samples, LATER_ROWS, inputs, fields);
        }
        for (String name : fields.keys().names()) {
            columns.add(new Column(name, typeOf(columns.size())));
        }
        typedFields.set(0, columns.size());
        return columns.size() == firstKeys;
    }

    private void samplePart(InputFile file, int part, int rows, Inputs inputs, ObjectFields fields) throws IOException {
        try (RecordReader records = layout.open(file, parts.get(part), 0, inputs, fields)) {
            for (int row = 0; row < rows && records.next() != null; row++) {
                while (seen.size() < fields.count()) {
                    seen.add(new TypeSurvey());
                }
                fields.addTo(seen);
            }
        }
    }

    private DataType typeOf(int column) {
        return seen.get(column).type(/* storedAsDoubles= */ false);
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public List<Setting> settings() {
        return settings;
    }

    @Override
    public List<Part> parts() {
        return parts;
    }

    @Override
    public long skippedRows() {
        return layout.skipLines();
    }

    @Override
    public void needTypesOnlyOf(BitSet fields) {
        typedFields.and(fields);
    }

    @Override
    public synchronized boolean isProven() {
        return provenParts.cardinality() == parts.size();
    }

    private synchronized void check(List<@Nullable TypeSurvey> surveys) {
        for (int column = 0; column < columns.size(); column++) {
            TypeSurvey survey = surveys.get(column);
            if (survey != null) {
                seen.get(column).addAll(survey);
                if (!typeOf(column).equals(columns.get(column).type())) {
                    throw new WrongGuess();
                }
            }
        }
    }

    private synchronized void noteProven(int part) {
        provenParts.set(part);
    }

    @Override
    public RecordReader open(InputFile file, int part, BitSet wantedFields, Inputs inputs, long memoryBytes)
            throws IOException {
        ObjectFields fields = new ObjectFields(layout, Column.namesOf(columns), wantedFields);
        List<@Nullable TypeSurvey> surveys = new ArrayList<>();
        for (int column = 0; column < columns.size(); column++) {
            surveys.add(typedFields.get(column) ? new TypeSurvey() : null);
        }
        return new NumberedRecords(layout.open(file, parts.get(part), 0, inputs, fields)) {
            @Override
            public @Nullable Fields next() throws IOException {
                Fields row = super.next();
                if (fields.count() > surveys.size()) {
                    throw new WrongGuess();
                }
                if (row == null) {
                    check(surveys);
                    noteProven(part);
                    return null;
                }
                fields.addTo(surveys);
                if (place() % ROWS_PER_CHECK == 0) {
                    check(surveys);
                }
                return row;
            }
        };
    }
}
