package dev.tenon.internal.format.orc;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tenon.UsageException;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Zone;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.typed.StoredColumns;
import dev.tenon.internal.format.typed.Unreadable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.orc.OrcFile;
import org.apache.orc.OrcProto;
import org.apache.orc.OrcUtils;
import org.apache.orc.TypeDescription;
import org.apache.orc.impl.InStream;
import org.apache.orc.impl.SchemaEvolution;

/** Describes a file from its footer. The library would want a Hadoop file system, and read every stripe's statistics. */
final class TailReader {
    /** The postscript's length is one byte. */
    private static final int MAX_POSTSCRIPT_BYTES = 256;

    /** What a value takes in a vector and as text, apart from the bytes of a string. */
    private static final int VALUE_BYTES = 48;

    private final InputFile file;
    private final RandomInput input;
    private final ReadOptions options;

    TailReader(InputFile file, RandomInput input, ReadOptions options) {
        this.file = file;
        this.input = input;
        this.options = options;
    }

    OrcContent describe() throws IOException {
        byte[] end = read(Math.max(0, file.sizeBytes() - MAX_POSTSCRIPT_BYTES), file.sizeBytes());
        OrcProto.PostScript postScript = postScriptIn(end);
        long footerEnd = file.sizeBytes() - 1 - Byte.toUnsignedInt(end[end.length - 1]);
        long footerStart = footerEnd - postScript.getFooterLength();
        Unreadable.unless(footerStart >= 0 && footerStart < footerEnd);
        InStream.StreamOptions codec = OrcCodecs.optionsOf(postScript);
        try (InputStream footer = StripeData.decompress(read(footerStart, footerEnd), codec)) {
            return describe(postScript, OrcProto.Footer.parseFrom(footer), codec);
        } finally {
            OrcCodecs.release(codec);
        }
    }

    private OrcProto.PostScript postScriptIn(byte[] end) throws IOException {
        boolean startsAsOrc =
                new String(read(0, Math.min(file.sizeBytes(), OrcFile.MAGIC.length())), US_ASCII).equals(OrcFile.MAGIC);
        if (!startsAsOrc) {
            throw StoredColumns.notA("an ORC file", options);
        }
        int length = Byte.toUnsignedInt(end[end.length - 1]);
        try {
            OrcProto.PostScript postScript =
                    OrcProto.PostScript.parser().parseFrom(end, end.length - 1 - length, length);
            // Hive 0.11 wrote no magic here.
            Unreadable.unless(postScript.hasFooterLength()
                    && (!postScript.hasMagic() || postScript.getMagic().equals(OrcFile.MAGIC)));
            return postScript;
        } catch (IOException | RuntimeException e) {
            throw new Unreadable("is cut short or still being written: the footer that ends an ORC file is missing");
        }
    }

    private OrcContent describe(OrcProto.PostScript postScript, OrcProto.Footer footer, InStream.StreamOptions codec)
            throws IOException {
        // Without the key, the library would give masked values in place of the true ones.
        if (footer.hasEncryption()) {
            throw new Unreadable("is encrypted ORC, which tenon cannot read. Decrypt it first");
        }
        OrcUtils.isValidTypeTree(footer.getTypesList(), 0);
        TypeDescription schema = OrcUtils.convertTypeFromProtobuf(footer.getTypesList(), 0);
        if (SchemaEvolution.checkAcidSchema(schema)) {
            throw new UsageException(file.name() + " is a file of a Hive ACID table. Its rows may have been deleted by"
                    + " other files, so tenon would misread it. Export it to Parquet or CSV first");
        }
        List<OrcContent.Stripe> stripes = stripesOf(footer);
        OrcTypes types = new OrcTypes(clockZoneOf(footer, stripes, codec));
        List<Column> columns = new ArrayList<>();
        List<Long> rowBytes = new ArrayList<>();
        for (TypeDescription column : OrcTypes.columnsOf(schema)) {
            DataType type = types.typeOf(column, 0);
            OrcProto.ColumnStatistics statistics = statisticsOf(column.getId(), footer);
            if (stripes.isEmpty() || (statistics.hasNumberOfValues() && statistics.getNumberOfValues() == 0)) {
                type = type.holding(DataType.Contents.ONLY_NULLS);
            }
            columns.add(new Column(
                    column.getId() == 0
                            ? StoredColumns.ONLY_NAME
                            : schema.getFieldNames().get(columns.size()),
                    type));
            rowBytes.add(meanBytesOf(column, footer));
        }
        OrcProto.FileTail tail = OrcProto.FileTail.newBuilder()
                .setPostscript(postScript)
                .setFileLength(file.sizeBytes())
                .setFooter(footer.toBuilder().clearStripes().clearStatistics().clearMetadata())
                .build();
        return new OrcContent(
                columns.isEmpty() ? columns : StoredColumns.named(columns, file, options),
                tail.toByteArray(),
                rowBytes,
                stripes,
                footer.getNumberOfRows(),
                options.nulls);
    }

    private List<OrcContent.Stripe> stripesOf(OrcProto.Footer footer) {
        List<OrcContent.Stripe> stripes = new ArrayList<>();
        long rows = 0;
        long end = 0;
        for (OrcProto.StripeInformation stored : footer.getStripesList()) {
            OrcContent.Stripe stripe = new OrcContent.Stripe(
                    stored.getOffset(),
                    stored.getIndexLength(),
                    stored.getDataLength(),
                    stored.getFooterLength(),
                    stored.getNumberOfRows(),
                    rows);
            Unreadable.unless(stripe.rows() >= 0 && stripe.offset() >= end && stripe.sizeBytes() >= 0);
            end = stripe.offset() + stripe.sizeBytes();
            rows += stripe.rows();
            if (stripe.rows() > 0) {
                stripes.add(stripe);
            }
        }
        Unreadable.unless(rows == footer.getNumberOfRows() && end < file.sizeBytes());
        return stripes;
    }

    /** A plain timestamp is its writer's wall clock. If that stood in UTC, it is also an instant, as Spark means it. */
    private Zone clockZoneOf(OrcProto.Footer footer, List<OrcContent.Stripe> stripes, InStream.StreamOptions codec)
            throws IOException {
        if (stripes.isEmpty()
                || footer.getTypesList().stream().noneMatch(type -> type.getKind() == OrcProto.Type.Kind.TIMESTAMP)) {
            return Zone.LOCAL;
        }
        OrcContent.Stripe first = stripes.get(0);
        long end = first.offset() + first.sizeBytes();
        try (InputStream stripeFooter = StripeData.decompress(read(end - first.footerBytes(), end), codec)) {
            String zone = OrcProto.StripeFooter.parseFrom(stripeFooter).getWriterTimezone();
            return zone.matches("(Etc/)?(UTC|GMT)") ? Zone.EITHER : Zone.LOCAL;
        }
    }

    private static long meanBytesOf(TypeDescription column, OrcProto.Footer footer) {
        long bytes = 0;
        for (int id = column.getId(); id <= column.getMaximumId(); id++) {
            OrcProto.ColumnStatistics statistics = statisticsOf(id, footer);
            bytes += statistics.getNumberOfValues() * VALUE_BYTES
                    + 2
                            * (statistics.getStringStatistics().getSum()
                                    + statistics.getBinaryStatistics().getSum());
        }
        return Math.max(VALUE_BYTES, bytes / Math.max(1, footer.getNumberOfRows()));
    }

    private static OrcProto.ColumnStatistics statisticsOf(int id, OrcProto.Footer footer) {
        return id < footer.getStatisticsCount()
                ? footer.getStatistics(id)
                : OrcProto.ColumnStatistics.getDefaultInstance();
    }

    private byte[] read(long start, long end) throws IOException {
        return StripeData.read(file, input, start, Math.toIntExact(end - start));
    }
}
