package dev.tenon.internal.planning.source;

import dev.tenon.Format;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.GuessedContent;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Scan;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.JsonMembers;
import dev.tenon.internal.plan.expression.Spelled;
import dev.tenon.internal.plan.expression.TableColumn;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The files of a run that were described from a sample, to spare reading them twice. */
public final class Guesses {
    private final List<GuessedContent> made = new ArrayList<>();
    private boolean allowed;

    /** Only for a run that can take back all that it reads and writes. */
    public void allow() {
        allowed = true;
    }

    /** Forbids guesses from now on, and returns whether any was made. */
    public boolean withdraw() {
        boolean any = !made.isEmpty();
        made.clear();
        allowed = false;
        return any;
    }

    RecordContent describe(Format format, InputFile file, FormatProvider.Reading reading) throws IOException {
        FormatProvider provider = FormatProvider.load(format);
        GuessedContent guess = allowed ? provider.guess(format, file, reading) : null;
        if (guess == null) {
            return provider.describe(format, file, reading);
        }
        made.add(guess);
        return guess;
    }

    /**
     * Tells each guess what a plan rests on.
     *
     * @param mayHideTypes whether a column of the output may be all that is left of an expression, such as a cast
     */
    public void restOn(Plan plan, boolean mayHideTypes) {
        for (Scan table : made.isEmpty() ? List.<Scan>of() : plan.tables()) {
            List<TableColumn> typed = typedColumns(table, mayHideTypes);
            for (SourceFile file : table.source().files()) {
                if (file.content() instanceof GuessedContent guess) {
                    if (table.readsLineNumbers() || (plan.limitRows() != Long.MAX_VALUE && !plan.sorts())) {
                        throw new GuessedContent.WrongGuess();
                    }
                    guess.needTypesOnlyOf(fieldsOf(typed, file));
                }
            }
        }
    }

    /** Text output spells a value by its own kind, whatever its column's type. */
    private static List<TableColumn> typedColumns(Scan table, boolean mayHideTypes) {
        List<TableColumn> typed = new ArrayList<>();
        for (Expression expression : table.layout().expressions()) {
            boolean isRun = expression.operation() instanceof Spelled || expression.operation() instanceof JsonMembers;
            for (Expression value : isRun ? expression.operands() : List.of(expression)) {
                if (mayHideTypes || !isRun || !(value.operation() instanceof TableColumn)) {
                    typed.addAll(value.columns());
                }
            }
        }
        return typed;
    }

    private static BitSet fieldsOf(List<TableColumn> columns, SourceFile file) {
        BitSet fields = new BitSet();
        for (TableColumn column : columns) {
            int number = column.column();
            if (number >= 0 && number < file.fields().size() && file.fields().get(number) >= 0) {
                fields.set(file.fields().get(number));
            }
        }
        return fields;
    }

    /** Call it when the join has ended. */
    public void requireProven() {
        for (GuessedContent guess : made) {
            if (!guess.isProven()) {
                throw new GuessedContent.WrongGuess();
            }
        }
    }
}
