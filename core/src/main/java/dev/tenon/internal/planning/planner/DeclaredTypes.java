package dev.tenon.internal.planning.planner;

import static java.util.Objects.requireNonNull;

import dev.tenon.Format;
import dev.tenon.Match;
import dev.tenon.UsageException;
import dev.tenon.internal.data.key.KeyRule;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Declare;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.plan.function.Choices;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.ColumnId;
import dev.tenon.internal.planning.bind.ColumnRef;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.words.Suggestions;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The types that {@code --type} gives to columns of the output. */
final class DeclaredTypes {

    private DeclaredTypes() {}

    /** The join's columns, with those types. */
    static List<BoundJoin.OutputColumn> apply(Request request, BoundJoin join, Format format) {
        List<BoundJoin.OutputColumn> columns = new ArrayList<>(join.columns());
        if (!areKeptBy(format) && (request.autoTypes || !request.types.isEmpty())) {
            throw new UsageException("--type is for json, jsonl, parquet, orc, avro and xlsx. In "
                    + Words.option(format) + " every value stays as it was read");
        }
        for (Request.Given<String> given : request.types) {
            int index = find(requireNonNull(given.subject()), join);
            BoundJoin.OutputColumn column = join.columns().get(index);
            columns.set(
                    index, new BoundJoin.OutputColumn(column.name(), declare(column.value(), parse(given.value()))));
        }
        return columns;
    }

    /** The declared types, by the places of their columns. */
    static Map<Integer, DataType> byPlace(Request request, BoundJoin join) {
        Map<Integer, DataType> types = new HashMap<>();
        for (Request.Given<String> given : request.types) {
            types.put(find(requireNonNull(given.subject()), join), parse(given.value()));
        }
        return types;
    }

    static boolean areKeptBy(Format format) {
        return !OutputFormat.isDelimited(format) && format != Format.KV && format != Format.TABLE;
    }

    /** Each of several tables is read in its own notation, and in its own scan. */
    static Expression declare(Expression given, DataType type) {
        Expression value = Choices.lifted(given);
        if (Choices.spansNotations(value)
                || (value.operation() instanceof Coalesce && value.tables().cardinality() > 1)) {
            return Choices.mapResults(value, type, result -> declare(result, type));
        }
        Notation notation = value.notation();
        return Expression.of(
                new Declare(type, new KeyRule(readingOf(type), notation.dateFormat(), notation.decimalMark())),
                type,
                value);
    }

    /** A column goes by its name in the output, or by its table's name and its own. */
    private static int find(String subject, BoundJoin join) {
        Catalog catalog = new Catalog(join.tables());
        List<String> outputNames = new ArrayList<>();
        List<String> qualifiedNames = new ArrayList<>();
        for (BoundJoin.OutputColumn column : join.columns()) {
            outputNames.add(column.name());
            List<TableColumn> read = column.value().columns();
            qualifiedNames.add(
                    read.isEmpty() || read.get(0).column() < 0
                            ? ""
                            : catalog.qualifiedName(new ColumnId(
                                    read.get(0).table(), read.get(0).column())));
        }
        List<Integer> found = Names.find(ColumnRef.unquote(subject), outputNames);
        found = found.isEmpty() ? Names.find(subject, qualifiedNames) : found;
        if (found.size() != 1) {
            throw new UsageException("--type: the output has " + (found.isEmpty() ? "no" : "more than one") + " column "
                    + Words.quoted(subject) + "." + Suggestions.didYouMean(subject, outputNames) + " Its columns are "
                    + Words.list(outputNames));
        }
        return found.get(0);
    }

    private static DataType parse(String text) {
        String type = text.toLowerCase(Locale.ROOT).replace(" ", "");
        Matcher decimal = Pattern.compile("decimal\\((\\d{1,2}),(\\d{1,2})\\)").matcher(type);
        if (decimal.matches()) {
            int precision = Integer.parseInt(decimal.group(1));
            int scale = Integer.parseInt(decimal.group(2));
            if (precision >= 1 && precision <= DataType.MAX_PRECISION && scale <= precision) {
                return DataType.decimal(precision, scale);
            }
        }
        return switch (type) {
            case "text" -> DataType.TEXT;
            case "int" -> DataType.of(DataType.Base.INT);
            case "double" -> DataType.of(DataType.Base.DOUBLE);
            case "date" -> DataType.of(DataType.Base.DATE);
            case "boolean" -> DataType.of(DataType.Base.BOOLEAN);
            default ->
                throw new UsageException("--type " + Words.quoted(text)
                        + " is not int, decimal(P,S) with P up to 38, double, date, boolean or text"
                        + (type.equals("auto") ? ". --type auto takes no column" : ""));
        };
    }

    /** The rule that gives a value of the type its canonical spelling. */
    private static Match readingOf(DataType type) {
        return switch (type.base()) {
            case DATE -> Match.DATE;
            case BOOLEAN -> Match.IGNORE_CASE;
            default -> Match.NUMBER;
        };
    }
}
