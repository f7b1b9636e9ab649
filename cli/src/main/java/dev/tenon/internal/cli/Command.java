package dev.tenon.internal.cli;

import dev.tenon.internal.words.Words;

/** The subcommands. */
enum Command {
    JOIN(
            "TABLE TABLE [TABLE...] --on KEYS [options]",
            "Joins tables on their keys, and says what became of every row.",
            """
            tenon join orders.csv customers.csv --on customer=id -o out.csv
            tenon join a.xlsx b.parquet --on id --left --unmatched a=lost.csv
            tenon join hdfs:///sales/ items.csv --on sku -o hdfs:///out/ --engine hadoop
            """),
    SQL("QUERY TABLE... [options]", "Joins tables by a SELECT statement, and says what became of every row.", """
            tenon sql 'select * from emp join dept using (deptno)' emp.tsv dept.tsv
            tenon sql --file query.sql o=orders/ c=customers.csv -o out.parquet
            """);

    final String synopsis;
    final String purpose;
    final String examples;

    Command(String synopsis, String purpose, String examples) {
        this.synopsis = synopsis;
        this.purpose = purpose;
        this.examples = examples;
    }

    String word() {
        return Words.option(this);
    }

    boolean takes(Option option) {
        boolean queryGivesIt = option.group == Option.Group.KINDS || option == Option.ON || option == Option.SELECT;
        return this == SQL ? !queryGivesIt : option.group != Option.Group.QUERY;
    }
}
