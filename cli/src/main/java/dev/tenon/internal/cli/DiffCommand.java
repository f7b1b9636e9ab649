package dev.tenon.internal.cli;

import dev.tenon.Diff;
import dev.tenon.Join;
import dev.tenon.Table;
import java.util.List;

/** {@code tenon diff}. */
final class DiffCommand extends RowCommand {
    @Override
    public String word() {
        return "diff";
    }

    @Override
    public Guide guide() {
        return new Guide(
                "OLD NEW [--on KEYS] [options]",
                "Writes the rows that changed between two tables, and counts the rest.",
                """
                tenon diff old.csv new.csv --on id --to table
                tenon diff may.xlsx june.csv --on id --within price=0.01 --cells -o log.xlsx
                tenon diff export.csv copy.parquet --require-same
                """,
                """
                Columns are lined up by name. Cells are compared exactly, or by value if they
                are typed. Where a key repeats, identical rows pair first.
                """);
    }

    @Override
    public List<Section> sections() {
        return List.of(
                Section.of(
                        "Comparing",
                        Option.ON,
                        Option.MATCH,
                        Option.IGNORE_CASE,
                        Option.WITHIN,
                        Option.IGNORE,
                        Option.CELLS,
                        Option.REQUIRE_SAME),
                Section.of(Option.Group.READING),
                writingOwnRows(),
                Section.of(Option.Group.CHECKING).without(Option.INDICATOR),
                Section.of(Option.Group.RUNNING));
    }

    @Override
    public List<Option> mostUsed() {
        return List.of(
                Option.ON,
                Option.MATCH,
                Option.WITHIN,
                Option.IGNORE,
                Option.CELLS,
                Option.REQUIRE_SAME,
                Option.OUTPUT,
                Option.TO,
                Option.STATS,
                Option.REPORT);
    }

    @Override
    public Wording wording(Option option) {
        return switch (option) {
            case ON -> new Wording(option.label, "what identifies a row (default: the whole row)");
            case MATCH -> new Wording(option.label, "loosen a column, or with no COL the keys");
            case WITHIN -> new Wording("COL=LIMIT", "let values differ by 0.01, 3d, 12h, 15m or 30s");
            default -> super.wording(option);
        };
    }

    @Override
    Join begin(ParsedArguments parsed, Host host) {
        Table[] tables = tables(parsed, host, 2, 2);
        Diff diff = Diff.of(tables[0], tables[1]);
        for (OptionValue value : parsed.values()) {
            diff = switch (value.option()) {
                case ON -> diff.on(value.text());
                case WITHIN -> withLimit(diff, value);
                case IGNORE -> diff.ignore(value.text());
                case CELLS -> diff.cells();
                case REQUIRE_SAME -> diff.requireSame();
                default -> diff;
            };
        }
        return diff.asJoin();
    }

    private static Diff withLimit(Diff diff, OptionValue value) {
        int equals = value.text().lastIndexOf('=');
        if (equals <= 0) {
            throw value.invalid("COLUMN=LIMIT, such as price=0.01");
        }
        return diff.within(value.text().substring(0, equals), value.text().substring(equals + 1));
    }
}
