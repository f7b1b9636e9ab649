package dev.tenon.internal.format.typed;

import dev.tenon.UsageException;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Variety;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;

/** The columns of a file that names them itself. */
public final class StoredColumns {
    /** Of the one column of a file whose rows are not records. */
    public static final String ONLY_NAME = "value";

    private StoredColumns() {}

    /** With the user's names in place of the file's, if there are any. */
    public static List<Column> named(List<Column> stored, InputFile file, ReadOptions options) {
        List<String> names = options.names;
        if (names == null) {
            return stored;
        }
        if (names.size() != stored.size()) {
            throw new UsageException(file.name() + " has " + Words.count(stored.size(), "column")
                    + ", but --names gives " + names.size() + ". Give one name for each");
        }
        List<Column> columns = new ArrayList<>();
        for (Column column : stored) {
            columns.add(new Column(names.get(columns.size()), column.type()));
        }
        return columns;
    }

    /** A struct with no fields is plain JSON, since not every format can store one. */
    public static DataType struct(List<Column> fields) {
        return fields.isEmpty() ? DataType.of(Base.NESTED) : DataType.nested(Variety.STRUCT, fields);
    }

    public static DataType list(DataType element) {
        return DataType.nested(Variety.LIST, List.of(new Column("element", element)));
    }

    public static DataType map(DataType key, DataType value) {
        return DataType.nested(Variety.MAP, List.of(new Column("key", key), new Column("value", value)));
    }

    public static Unreadable notA(String kindOfFile, ReadOptions options) {
        return new Unreadable(
                "is not " + kindOfFile + ". Name its format with " + options.advice.option("--from", "FORMAT"));
    }
}
