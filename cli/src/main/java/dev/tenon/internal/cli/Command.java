package dev.tenon.internal.cli;

import dev.tenon.internal.words.Words;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The subcommands. */
enum Command {
    JOIN(
            "TABLE TABLE [TABLE...] --on KEYS [options]",
            "Joins tables on their keys, and says what became of every row.",
            """
            tenon join orders.csv customers.csv --on customer=id -o out.csv
            tenon join a.xlsx b.parquet --on id --left --unmatched a=lost.csv
            tenon join hdfs:///sales/ items.csv --on sku -o hdfs:///out/ --engine hadoop
            """,
            "A column is name, TABLE.name, a position from 1, or TABLE.3.\n"),
    SQL(
            "QUERY [TABLE...] [options]",
            "Joins tables by a SELECT statement, and says what became of every row.",
            """
            tenon sql 'select * from emp join dept using (deptno)' emp.tsv dept.tsv
            tenon sql 'select * from a left join b on a.n between lo and hi' a.csv b.xlsx
            tenon sql --file query.sql o=orders/ c=customers.csv -o out.parquet
            """,
            """
            A query calls a table by its NAME, or by its file's name up to the first dot.
            It may use JOIN, WHERE, EXISTS, expressions, ORDER BY and LIMIT, but not group.
            """);

    final String synopsis;
    final String purpose;
    final String examples;
    /** What the help says below the synopsis. */
    final String notes;

    Command(String synopsis, String purpose, String examples, String notes) {
        this.synopsis = synopsis;
        this.purpose = purpose;
        this.examples = examples;
        this.notes = notes;
    }

    String word() {
        return Words.option(this);
    }

    String usage() {
        return "tenon " + word() + " " + synopsis;
    }

    boolean takes(Option option) {
        boolean queryGivesIt = option.group == Option.Group.KINDS
                || List.of(Option.ON, Option.SELECT, Option.WHERE, Option.SORT).contains(option);
        return this == SQL ? !queryGivesIt : option.group != Option.Group.QUERY;
    }

    Set<Option> options() {
        Set<Option> options = EnumSet.allOf(Option.class);
        options.removeIf(option -> !takes(option));
        return options;
    }
}
