package dev.tenon.internal.cli;

import dev.tenon.Format;
import dev.tenon.Table;
import dev.tenon.UsageException;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.planning.bind.ColumnRef;
import dev.tenon.internal.planning.bind.QueryBinder;
import dev.tenon.internal.planning.bind.TableNames;
import dev.tenon.internal.words.Advice;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes tables of the {@code [NAME=]PATH} arguments and the reading options. */
final class TableArguments {
    private final Table[] tables;
    private final TableNames names;

    /** The summary calls a table what the query does, so options take that name too. */
    private final Map<String, Integer> tablesByAlias = new HashMap<>();

    /**
     * @param mentions those of a query, whose paths are tables too
     * @param exists whether a path is there, in which case it is taken literally
     */
    TableArguments(List<String> arguments, List<QueryBinder.Mention> mentions, Predicate<String> exists) {
        List<ReadOptions> named = new ArrayList<>();
        for (String argument : arguments) {
            int equals = argument.indexOf('=');
            boolean hasName = equals > 0 && TableNames.isValid(argument.substring(0, equals)) && !exists.test(argument);
            ReadOptions options = new ReadOptions();
            options.path = hasName ? argument.substring(equals + 1) : argument;
            options.name = hasName ? argument.substring(0, equals) : null;
            named.add(options);
        }
        if (!mentions.isEmpty()) {
            named = QueryBinder.withPaths(named, mentions);
        }
        tables = new Table[named.size()];
        for (int table = 0; table < tables.length; table++) {
            ReadOptions options = named.get(table);
            tables[table] = options.name == null
                    ? Table.of(options.path)
                    : Table.of(options.path).as(options.name);
        }
        names = new TableNames(named);
        for (QueryBinder.Mention mention : mentions) {
            String alias = mention.alias();
            if (alias != null && names.find(alias) < 0) {
                tablesByAlias.putIfAbsent(alias, mention.findIn(named));
            }
        }
    }

    Table[] with(ParsedArguments parsed) {
        for (Option option : Option.values()) {
            if ((option.group == Option.Group.READING && option != Option.NO_HEADER) || option == Option.PREFIX) {
                List<String> values = new ArrayList<>(parsed.all(option));
                if (option == Option.HEADER && parsed.has(Option.NO_HEADER)) {
                    values.add("no");
                }
                apply(option, values);
            }
        }
        return tables.clone();
    }

    /** A value for one table wins over a value for all, whichever came first. */
    private void apply(Option option, List<String> values) {
        Map<Integer, String> given = new HashMap<>();
        for (String value : values) {
            if (tableOf(option, value) < 0) {
                refuseSecond(option, -1, given.put(-1, value), value);
                Arrays.setAll(tables, table -> with(tables[table], new OptionValue(option, value)));
            }
        }
        for (String value : values) {
            int table = tableOf(option, value);
            if (table >= 0) {
                String own = value.substring(endOfName(value) + 1);
                refuseSecond(option, table, given.put(table, own), own);
                tables[table] = with(tables[table], new OptionValue(option, own));
            }
        }
    }

    /** @param table -1 for all of them */
    private void refuseSecond(Option option, int table, @Nullable String first, String second) {
        if (first == null || first.equals(second) || option == Option.NULL) {
            return;
        }
        String name = option.longName();
        throw new UsageException(
                name + " is given twice for " + (table < 0 ? "every table" : Words.printable(names.get(table)))
                        + ", as " + Words.quoted(first) + " and " + Words.quoted(second) + ". "
                        + (table >= 0 || names.count() < 2
                                ? "Keep one"
                                : "Say which table each is for: " + new Advice(names.get(0)).option(name, first) + " "
                                        + new Advice(names.get(1)).option(name, second)));
    }

    /** A table that is named after a folder such as {@code dt=1} has an equals sign of its own. */
    private int endOfName(String value) {
        for (int table = 0; table < names.count(); table++) {
            if (names.get(table).contains("=") && value.startsWith(names.get(table) + "=")) {
                return names.get(table).length();
            }
        }
        return value.indexOf('=');
    }

    private int tableOf(Option option, String value) {
        int equals = endOfName(value);
        if (equals <= 0 && option == Option.PREFIX) {
            throw new OptionValue(option, value).invalid(option.label);
        }
        if (equals <= 0) {
            return -1;
        }
        String name = value.substring(0, equals);
        // A prefix would go to every use of the table, and not only to the one that has the alias.
        if (option != Option.PREFIX && tablesByAlias.getOrDefault(name, -1) >= 0) {
            return tablesByAlias.getOrDefault(name, -1);
        }
        return TableNames.isValid(name) || option == Option.PREFIX
                ? names.require(name, option.longName() + " " + value)
                : names.find(name);
    }

    private static Table with(Table table, OptionValue value) {
        String text = value.text();
        return switch (value.option()) {
            case FROM -> table.format(value.choice(Format.class));
            case DELIMITER -> table.delimiter(value.delimiter());
            case QUOTE -> text.equals("none") ? table.noQuote() : table.quote(value.character());
            case ESCAPE -> table.escape(value.character());
            case COMMENT -> table.comment(value.character());
            case HEADER -> table.header(value.isYes());
            case NAMES ->
                table.names(ColumnRef.split(text, ',').stream()
                        .map(name -> ColumnRef.unquote(name.strip()))
                        .toArray(String[]::new));
            case SKIP -> table.skip(value.count());
            case NULL -> table.nullText(text);
            case ENCODING -> table.encoding(value.charset());
            case FIELD_COUNT -> withFieldCount(table, value);
            case SHEET -> table.sheet(text);
            case DATE_FORMAT -> table.dateFormat(text);
            case DECIMAL -> table.decimalMark(value.character());
            case ZONE -> table.zone(value.zone());
            case PREFIX -> table.prefix(text);
            default -> throw new IllegalArgumentException(value.option() + " is not a reading option");
        };
    }

    private static Table withFieldCount(Table table, OptionValue value) {
        Matcher range = Pattern.compile("(\\d{1,9})(-(\\d{1,9})?)?").matcher(value.text());
        if (!range.matches()) {
            throw value.invalid("a number or a range, such as 3, 4- or 4-9");
        }
        int least = Integer.parseInt(range.group(1));
        String most = range.group(3);
        return table.fieldCount(
                least, range.group(2) == null ? least : most == null ? Integer.MAX_VALUE : Integer.parseInt(most));
    }
}
