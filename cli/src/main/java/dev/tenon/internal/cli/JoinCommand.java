package dev.tenon.internal.cli;

import dev.tenon.Join;
import dev.tenon.JoinKind;
import dev.tenon.UsageException;
import java.util.List;

/** {@code tenon join}. */
final class JoinCommand extends RowCommand {
    @Override
    public String word() {
        return "join";
    }

    @Override
    public Guide guide() {
        return new Guide(
                "TABLE TABLE [TABLE...] --on KEYS [options]",
                "Joins tables on their keys, and says what became of every row.",
                """
                tenon join orders.csv customers.csv --on customer=id -o out.csv
                tenon join a.xlsx b.parquet --on id --left --unmatched a=lost.csv
                tenon join bank.csv book.csv --on sum --nearest day --within 3d --one-to-one
                tenon join hdfs:///sales/ items.csv --on sku -o hdfs:///out/ --engine hadoop
                """,
                "A column is name, TABLE.name, a position from 1, or TABLE.3.\n");
    }

    @Override
    public List<Section> sections() {
        return List.of(
                Section.of(Option.Group.KEYS),
                Section.of(Option.Group.MATCHING),
                Section.of(Option.Group.KINDS),
                Section.of(Option.Group.READING),
                Section.of(Option.Group.WRITING),
                Section.of(Option.Group.CHECKING),
                Section.of(Option.Group.RUNNING));
    }

    @Override
    public List<Option> mostUsed() {
        return List.of(
                Option.ON,
                Option.MATCH,
                Option.FUZZY,
                Option.LEFT,
                Option.FULL,
                Option.ANTI,
                Option.OUTPUT,
                Option.TO,
                Option.SELECT,
                Option.UNMATCHED,
                Option.VALIDATE,
                Option.EXPLAIN);
    }

    @Override
    Join begin(ParsedArguments parsed, Host host) {
        Join join = Join.of(tables(parsed, host, 2, Integer.MAX_VALUE));
        for (OptionValue value : parsed.values()) {
            String text = value.text();
            join = switch (value.option()) {
                case ON -> join.on(text);
                case ELSE -> join.orElse(text);
                case ASOF -> join.asOf(text);
                case NEAREST -> join.nearest(text);
                case WITHIN -> join.within(text);
                case FUZZY -> join.fuzzy(text);
                case MIN_SCORE -> join.minScore(value.score());
                case REVIEW -> join.review(new OutputArguments(parsed).side(text));
                case ONE_TO_ONE -> join.oneToOne();
                case INNER, LEFT, RIGHT, FULL, SEMI, ANTI, CROSS -> join.kind(onlyKind(value.option(), parsed));
                case SELECT -> join.select(text);
                case WHERE -> join.where(text);
                case SORT -> join.sort(text);
                default -> join;
            };
        }
        return join;
    }

    private static JoinKind onlyKind(Option kind, ParsedArguments parsed) {
        for (Option other : Section.of(Option.Group.KINDS).options()) {
            if (other != kind && parsed.has(other)) {
                throw new UsageException(
                        kind.longName() + " and " + other.longName() + " are different kinds of join. Give one");
            }
        }
        return JoinKind.valueOf(kind.name());
    }
}
