package dev.tenon.internal.planning.source;

import dev.tenon.Compression;
import dev.tenon.DataException;
import dev.tenon.Format;
import dev.tenon.UsageException;
import dev.tenon.internal.format.Content;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.Surveyor;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.format.io.FileNames;
import dev.tenon.internal.format.io.FileTypes;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.option.FieldCount;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.text.Dialect;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes each file of one table, and makes them a {@link Source}. */
public final class SourceOpener {
    private final Listing listing;
    private final ReadOptions options;
    private final Wanted wanted;
    private final Inputs inputs;
    private final Resources resources;
    private final Guesses guesses;
    private final @Nullable PendingSurveys surveys;
    private final List<Lineup.Described> described = new ArrayList<>();
    private @Nullable Format tableFormat;

    public SourceOpener(
            Listing listing,
            ReadOptions options,
            Wanted wanted,
            Inputs inputs,
            Resources resources,
            Guesses guesses,
            @Nullable Surveyor surveyor) {
        this.surveys = surveyor == null ? null : new PendingSurveys(listing, surveyor);
        this.guesses = guesses;
        this.listing = listing;
        this.options = options;
        this.wanted = wanted.without(listing.files().get(0).partitionNames());
        this.inputs = inputs;
        this.resources = resources;
    }

    public Source open() {
        for (Listing.Listed listed : listing.files()) {
            try {
                if (listed.file().sizeBytes() != 0) {
                    describe(listed);
                }
            } catch (IOException e) {
                throw IoErrors.reading(listed.file().name(), e);
            }
        }
        if (surveys != null) {
            addSurveyed(surveys);
        }
        if (tableFormat == null && options.names != null) {
            describeEmpty(options.names);
        }
        if (tableFormat == null) {
            String name = listing.namedAlone() ? listing.files().get(0).file().name() : listing.path();
            String reason = (listing.namedAlone() ? "it is empty" : "every file in it is empty")
                    + (options.skipLines > 0 ? " after --skip" : ", as a failed export would be")
                    + ". If it is a table with no rows, name its columns with "
                    + options.advice.option("--names", "A,B");
            throw new DataException(name, 0, reason, null);
        }
        refuseUnsplit();
        return new Lineup(tableFormat, described).toSource(options, listing.leftOut());
    }

    private void addSurveyed(PendingSurveys pending) {
        for (PendingSurveys.Pending file : pending.files()) {
            refuseOtherFormat(file.survey().file(), file.format());
        }
        pending.run();
        for (PendingSurveys.Pending file : pending.files()) {
            add(
                    file.listed(),
                    file.survey().file(),
                    file.format(),
                    file.survey().finish());
        }
    }

    private void describeEmpty(List<String> names) {
        Listing.Listed listed = listing.files().get(0);
        Format format = options.format != null
                ? options.format
                : FileNames.formatOf(listed.file().name());
        TextContent content = TextDescriber.empty(names, format, options);
        // Nothing is left to read, not even blanks or a line that was skipped.
        InputFile nothing = new InputFile(listed.file().name(), listed.file().path(), 0, Compression.NONE);
        add(listed, nothing, textFormat(format, content.dialect()), content);
    }

    /** Every row would be padded, or passed over, as if that were how the file is. */
    private void refuseUnsplit() {
        for (Lineup.Described file : described) {
            if (!(file.content() instanceof TextContent text) || text.dialect().splitsRows()) {
                return;
            }
        }
        if (DelimiterByWidths.isNeeded(options)) {
            throw new UsageException(described.get(0).file().name()
                    + " is to have several fields, but no usual delimiter splits its rows. Name it with "
                    + options.advice.option("--delimiter", "TEXT"));
        }
    }

    private void describe(Listing.Listed listed) throws IOException {
        Parts.Found found = Parts.find(listed.file(), listing.part(), options, inputs);
        InputFile file = FormatFinder.asStored(found.file(), inputs);
        Format format = FormatFinder.find(file, options, inputs);
        Parts.requireParts(found, format, options);
        if (format == null || format == Format.ALIGNED || OutputFormat.isDelimited(format)) {
            describeText(listed, found.file(), format);
            return;
        }
        InputFile readable =
                found.named(FileTypes.of(format).isText() ? inputs.rereadable(file) : inputs.seekable(file));
        if (readable.sizeBytes() > 0) {
            ReadOptions own = optionsForNextFile(format == Format.XLSX);
            own.part = found.part();
            FormatProvider.Reading reading = new FormatProvider.Reading(
                    own, wantedFor(own), inputs, resources.libraryBytes(), resources.maxRowBytes(), resources.threads);
            if (surveys != null && surveys.offer(listed, format, readable, reading)) {
                return;
            }
            RecordContent content = guesses.describe(format, readable, reading);
            // Hive and Spark leave ORC files with no columns for tasks that had no rows.
            if (format != Format.ORC || !content.columns().isEmpty()) {
                add(listed, readable, format, content);
            }
        }
    }

    private void describeText(Listing.Listed listed, InputFile text, @Nullable Format format) throws IOException {
        InputFile file = text;
        ReadOptions own = optionsForNextFile(true);
        TextContent sibling =
                !described.isEmpty() && described.get(0).content() instanceof TextContent first ? first : null;
        TextContent content;
        try (TextHead head = new TextHead(file, options, inputs, resources.maxRowBytes())) {
            content =
                    new TextDescriber(file.name(), head, format, own, wantedFor(own)).describe(sibling, options.names);
        }
        if (content == null) {
            return;
        }
        FieldCount kept = options.fieldCount;
        if (kept != null && !content.named() && content.columns().size() < kept.most()) {
            file = inputs.rereadable(file);
            int width = KeptWidth.of(file, content, kept, inputs, resources.maxRowBytes());
            content = content.withWidth(Math.max(width, kept.least()));
        }
        add(listed, file, textFormat(format, content.dialect()), content);
    }

    private static Format textFormat(@Nullable Format known, Dialect dialect) {
        if (known == Format.ALIGNED || known == Format.HIVE) {
            return known;
        }
        if (dialect.delimiter().equals(Dialect.HIVE_DELIMITER)) {
            return Format.HIVE;
        }
        boolean tabs = dialect.delimiter().equals("\t") || (dialect.delimiter().isEmpty() && known == Format.TSV);
        return tabs || dialect.layout() == Dialect.Layout.BLANKS ? Format.TSV : Format.CSV;
    }

    /** The first file decides whether all have a header. Names that replace a file's own are applied afterwards. */
    private ReadOptions optionsForNextFile(boolean mayLackNames) {
        ReadOptions own = options.copy();
        if (options.names != null && (!mayLackNames || Boolean.TRUE.equals(options.header))) {
            own.names = null;
        } else if (options.names == null && !described.isEmpty()) {
            own.header = described.get(0).content().named();
        }
        return own;
    }

    private Wanted wantedFor(ReadOptions own) {
        return options.names != null && own.names == null ? new Wanted() : wanted;
    }

    private void add(Listing.Listed listed, InputFile file, Format format, Content content) {
        refuseOtherFormat(file, format);
        if (tableFormat == null) {
            tableFormat = format;
        }
        described.add(new Lineup.Described(file, content, listed));
    }

    private void refuseOtherFormat(InputFile file, Format format) {
        if (tableFormat != null && family(format) != family(tableFormat)) {
            throw new UsageException(listing.path() + " mixes formats: "
                    + described.get(0).file().name() + " is "
                    + Words.option(tableFormat) + " and " + file.name() + " is " + Words.option(format)
                    + ". Choose its files with a glob in quotes");
        }
    }

    private static Format family(Format format) {
        return switch (format) {
            case TSV, HIVE, ALIGNED -> Format.CSV;
            case JSONL -> Format.JSON;
            default -> format;
        };
    }
}
