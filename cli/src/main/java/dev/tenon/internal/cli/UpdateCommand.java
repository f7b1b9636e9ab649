package dev.tenon.internal.cli;

import dev.tenon.Join;
import dev.tenon.Table;
import dev.tenon.Update;
import java.util.List;

/** {@code tenon update}. */
final class UpdateCommand extends RowCommand {
    @Override
    public String word() {
        return "update";
    }

    @Override
    public Guide guide() {
        return new Guide(
                "MASTER FIXES --on KEYS [options]",
                "Writes a table with some of its cells replaced from another.",
                """
                tenon update products.csv prices.xlsx --on sku -o products-new.csv
                tenon update crm.csv edits.csv --on id --insert --changes log.csv -o new.csv
                """,
                "Each cell of FIXES that is not blank replaces MASTER's cell of that name.\n");
    }

    @Override
    public List<Section> sections() {
        return List.of(
                Section.of("Keys", Option.ON, Option.MATCH, Option.IGNORE_CASE, Option.NULLS_EQUAL, Option.MULTIPLE),
                Section.of("Updating", Option.INSERT, Option.WRITE_BLANKS, Option.IGNORE, Option.CHANGES),
                Section.of(Option.Group.READING),
                writingOwnRows(),
                Section.of(Option.Group.CHECKING).without(Option.INDICATOR, Option.VALIDATE),
                Section.of(Option.Group.RUNNING));
    }

    @Override
    public List<Option> mostUsed() {
        return List.of(
                Option.ON,
                Option.MATCH,
                Option.MULTIPLE,
                Option.INSERT,
                Option.WRITE_BLANKS,
                Option.IGNORE,
                Option.CHANGES,
                Option.OUTPUT,
                Option.UNMATCHED);
    }

    @Override
    public Wording wording(Option option) {
        return switch (option) {
            case MULTIPLE -> new Wording(option.label, "of fixes that share a key, use the first or last");
            case IGNORE -> new Wording(option.label, "leave these columns of FIXES out");
            default -> super.wording(option);
        };
    }

    @Override
    Join begin(ParsedArguments parsed, Host host) {
        Table[] tables = tables(parsed, host, 2, 2);
        Update update = Update.of(tables[0], tables[1]);
        for (OptionValue value : parsed.values()) {
            update = switch (value.option()) {
                case ON -> update.on(value.text());
                case IGNORE -> update.ignore(value.text());
                case INSERT -> update.insert();
                case WRITE_BLANKS -> update.writeBlanks();
                case CHANGES -> update.changes(new OutputArguments(parsed).side(value.text()));
                default -> update;
            };
        }
        return update.asJoin();
    }
}
