package dev.tenon.internal.planning.source;

import dev.tenon.DataException;
import dev.tenon.Format;
import dev.tenon.UsageException;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.Content;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.plan.expression.PartitionField;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lines up the columns of a table's files by name, and puts those of the partition folders last. */
final class Lineup {
    private final Format format;
    private final List<Described> files;
    private final Described first;
    private final List<Column> columns;

    record Described(InputFile file, Content content, Listing.Listed listed) {}

    Lineup(Format format, List<Described> files) {
        this.format = format;
        this.files = files;
        this.first = firstWithColumns(files);
        this.columns = new ArrayList<>(first.content.columns());
    }

    /** A text file has none if {@code --field-count} keeps none of its rows, its header included. */
    private static Described firstWithColumns(List<Described> files) {
        for (Described file : files) {
            if (!lacksColumns(file)) {
                return file;
            }
        }
        throw new UsageException(files.get(0).file.name() + " has no row with as many fields as --field-count keeps");
    }

    private static boolean lacksColumns(Described file) {
        return file.content instanceof TextContent text
                && text.fieldCount() != null
                && text.columns().isEmpty();
    }

    Source toSource(ReadOptions options, List<String> leftOut) {
        boolean named = first.content.named();
        List<List<Integer>> fields = new ArrayList<>();
        for (Described file : files) {
            List<Integer> own = named && !lacksColumns(file) ? fieldsByName(file) : fieldsByPosition(file);
            // Thousands of files mostly have one layout, and share one list.
            fields.add(
                    !fields.isEmpty() && own.equals(fields.get(fields.size() - 1))
                            ? fields.get(fields.size() - 1)
                            : own);
        }
        rename(options.names);
        int storedColumns = columns.size();
        List<String> partitionNames = new ArrayList<>(first.listed.partitionNames());
        // Some writers put a partition's column in its files too.
        List<String> storedNames = Column.namesOf(columns);
        partitionNames.removeAll(storedNames);
        for (String name : partitionNames) {
            columns.add(new Column(name, DataType.TEXT));
        }
        boolean repeatsFolders =
                partitionNames.size() < first.listed.partitionNames().size();
        String remedy = repeatsFolders ? adviceToReadBoth(storedNames, options) : "";
        List<SourceFile> sourceFiles = new ArrayList<>();
        for (Described file : files) {
            List<Integer> own = fields.get(sourceFiles.size());
            Content content = file.content;
            if ((!named || lacksColumns(file)) && content instanceof TextContent text) {
                content = text.withWidth(storedColumns);
            }
            sourceFiles.add(new SourceFile(
                    file.file,
                    content,
                    padded(own, storedColumns),
                    partitionValues(file, partitionNames),
                    repeatedInFolders(file, storedNames, remedy)));
        }
        return new Source(
                format, List.copyOf(columns), named || options.names != null, List.copyOf(sourceFiles), leftOut);
    }

    private List<Integer> fieldsByPosition(Described file) {
        List<Column> own = file.content.columns();
        List<Integer> fields = new ArrayList<>();
        for (int field = 0; field < own.size(); field++) {
            if (field == columns.size()) {
                columns.add(own.get(field));
            }
            widenType(field, own.get(field));
            fields.add(field);
        }
        return fields;
    }

    private List<Integer> fieldsByName(Described file) {
        List<Column> own = file.content.columns();
        List<String> names = Column.namesOf(own);
        if (names.equals(Column.namesOf(columns))) {
            return fieldsByPosition(file);
        }
        // The keys of JSON are case-sensitive, and any record may lack some.
        boolean isJson = format == Format.JSON || format == Format.JSONL;
        List<Integer> fields = new ArrayList<>();

        FreeFields free = new FreeFields(names);
        for (Column column : columns) {
            int field = free.take(column.name(), /* loosely= */ !isJson);
            if (field >= 0) {

                widenType(fields.size(), own.get(field));
            } else if (!isJson) {
                throw mismatch(file, "has no column " + Words.quoted(column.name()));
            }
            fields.add(field);
        }
        for (int field = free.next(0); field < own.size(); field = free.next(field + 1)) {
            if (!isJson) {
                throw mismatch(file, "has a further column " + Words.quoted(names.get(field)));
            }
            columns.add(own.get(field));
            fields.add(field);
        }
        return fields;
    }

    private void widenType(int index, Column other) {
        Column column = columns.get(index);
        columns.set(index, new Column(column.name(), column.type().union(other.type())));
    }

    private void rename(@Nullable List<String> names) {
        if (names != null && names.size() != columns.size()) {
            throw new UsageException(first.file.name() + " has " + Words.count(columns.size(), "column")
                    + ", but --names gives " + names.size());
        }
        for (int index = 0; names != null && index < names.size(); index++) {
            columns.set(index, new Column(names.get(index), columns.get(index).type()));
        }
    }

    /** A narrower text file has short rows, which the scan pads and counts. Other files simply lack the columns. */
    private List<Integer> padded(List<Integer> fields, int width) {
        if (fields.size() == width) {
            return fields;
        }
        List<Integer> all = new ArrayList<>(fields);
        while (all.size() < width) {
            all.add(first.content instanceof TextContent ? all.size() : -1);
        }
        return all;
    }

    private List<Literal> partitionValues(Described file, List<String> names) {
        List<String> own = file.listed.partitionNames();
        if (!own.equals(first.listed.partitionNames())) {
            throw mismatch(
                    file, own.isEmpty() ? "lies in no partition folder" : "lies in folders for " + Words.list(own));
        }
        List<Literal> values = new ArrayList<>();
        for (String name : names) {
            values.add(file.listed.partitionValues().get(own.indexOf(name)));
        }
        return List.copyOf(values);
    }

    private String adviceToReadBoth(List<String> storedNames, ReadOptions options) {
        List<String> names = new ArrayList<>();
        for (String name : storedNames) {
            names.add(first.listed.partitionNames().contains(name) ? name + "_in_file" : name);
        }
        return "To read both, " + (options.names == null ? "add " : "replace your --names with ")
                + Renaming.options(names, first.content, options);
    }

    private static Map<Integer, PartitionField.Folder> repeatedInFolders(
            Described file, List<String> storedNames, String remedy) {
        Map<Integer, PartitionField.Folder> repeated = new HashMap<>();
        List<String> names = file.listed.partitionNames();
        for (int index = 0; index < names.size(); index++) {
            int column = storedNames.indexOf(names.get(index));
            if (column >= 0) {
                repeated.put(
                        column,
                        new PartitionField.Folder(file.listed.partitionValues().get(index), remedy));
            }
        }
        return Map.copyOf(repeated);
    }

    private DataException mismatch(Described file, String difference) {
        return new DataException(
                file.file.name(),
                0,
                "it " + difference + ", unlike " + first.file.name()
                        + ". The files of a table need the same columns; choose them with a glob in quotes",
                null);
    }
}
