package dev.tenon.internal.format.json;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.RecordContent.Part;
import dev.tenon.internal.format.Survey;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a JSON file once for its keys, their types, and the line where each part starts. */
final class FileSurvey implements Survey {
    /** A worker's buffers, and the keys that its parser remembers. */
    private static final int WORKER_BYTES = 4 << 20;

    private final InputFile file;
    private final Layout layout;
    private final FormatProvider.Reading reading;
    private final List<Part> parts;
    private @Nullable Findings whole;

    private record OnePart(Layout layout, Part extent) implements Errand {
        @Override
        public Findings run(InputFile file, Inputs inputs) {
            Findings findings = new Findings();
            findings.survey(file, layout, List.of(extent), inputs, List.of());
            return findings;
        }
    }

    FileSurvey(InputFile file, Layout layout, FormatProvider.Reading reading, long partBytes) throws IOException {
        this.file = file;
        this.layout = layout;
        this.reading = reading;
        this.parts = LineParts.of(file, layout, reading, partBytes);
    }

    /** Each thread takes some neighbouring parts. */
    JsonContent runHere() {
        long affordable = Math.max(1, reading.memoryBytes() / WORKER_BYTES);
        int workers = (int) Math.min(affordable, Math.min(reading.threads(), parts.size()));
        List<Findings> stretches = new ArrayList<>();
        while (stretches.size() < workers) {
            stretches.add(new Findings());
        }
        Control control = reading.inputs().control();
        control.beginPhase("finding the columns of " + file.name(), file.sizeBytes());
        control.inParallel(workers, worker -> {
            List<Part> share = parts.subList(parts.size() * worker / workers, parts.size() * (worker + 1) / workers);
            stretches.get(worker).survey(file, layout, share, reading.inputs(), stretches.subList(0, worker));
        });
        stretches.forEach(this::add);
        return finish();
    }

    @Override
    public InputFile file() {
        return file;
    }

    @Override
    public List<Errand> errands() {
        return parts.stream().<Errand>map(part -> new OnePart(layout, part)).toList();
    }

    @Override
    public void add(Serializable findings) {
        Findings next = (Findings) findings;
        if (whole == null) {
            next.throwIfRefused(file, 0);
            whole = next;
        } else {
            whole.append(next, file);
        }
    }

    @Override
    public JsonContent finish() {
        Findings all = requireNonNull(whole);
        if (all.goodRecords == 0 && all.firstBadRecord != null) {
            // With no columns the join would fail anyway, and blame a missing key.
            throw all.firstBadRecord.in(file, 0);
        }
        List<Column> columns = new ArrayList<>();
        all.types.forEach((name, survey) -> columns.add(new Column(name, survey.type(/* storedAsDoubles= */ false))));
        return new JsonContent(
                columns, layout.settings(reading.options()), layout, parts, all.linesBeforePart, all.linesRise);
    }
}
