package dev.tenon.internal.plan;

import dev.tenon.Compression;
import dev.tenon.internal.format.Content;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.io.Archives;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.plan.expression.PartitionField;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * One file of a table.
 *
 * @param fields for each of the table's columns that is stored in files, its field in this one; or -1 if it has none
 * @param partitionValues the table's remaining columns
 * @param repeatedInFolders the values of partition folders for columns that the file stores too, by column
 */
public record SourceFile(
        InputFile input,
        Content content,
        List<Integer> fields,
        List<Literal> partitionValues,
        Map<Integer, PartitionField.Folder> repeatedInFolders)
        implements Serializable {
    /** What compression usually saves on tables. */
    public static final int USUAL_EXPANSION = 4;

    /** A guess at the size as plain text. */
    long estimatedBytes() {
        Archives.Member member = input.member();
        boolean plain = input.compression() == Compression.NONE
                && (content instanceof TextContent || input.name().contains(".json"));
        return (member == null ? input.sizeBytes() : member.sizeBytes()) * (plain ? 1 : USUAL_EXPANSION);
    }

    /** Whether it is text that can be read from the middle. */
    public boolean isSplittableText() {
        return content instanceof TextContent text && text.isUtf8() && input.isSeekable() && input.sizeBytes() > 0;
    }

    /** See {@link RecordContent#withOnlyParts}. Text has no parts. */
    public SourceFile withOnlyParts(long from, long to) {
        return content instanceof RecordContent records
                ? new SourceFile(
                        input, records.withOnlyParts((int) from, (int) to), fields, partitionValues, repeatedInFolders)
                : this;
    }

    public SourceFile withInput(InputFile other) {
        return new SourceFile(other, content, fields, partitionValues, repeatedInFolders);
    }
}
