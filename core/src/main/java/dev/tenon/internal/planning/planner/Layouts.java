package dev.tenon.internal.planning.planner;

import dev.tenon.Match;
import dev.tenon.internal.data.key.KeyRule;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.plan.Cell;
import dev.tenon.internal.plan.Condition;
import dev.tenon.internal.plan.Constant;
import dev.tenon.internal.plan.Pick;
import dev.tenon.internal.plan.RowLayout;
import dev.tenon.internal.plan.Slot;
import dev.tenon.internal.planning.bind.BoundCondition;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.ColumnId;
import dev.tenon.internal.planning.bind.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Decides what each table's rows, and each step's, carry. A slot is added when something later asks for it, and is then
 * passed along through every step between, so nothing is carried that is not used.
 */
final class Layouts {
    private final BoundJoin join;
    private final boolean nullsEqual;
    private final List<List<Slot>> tableSlots = new ArrayList<>();
    /** For each step but the last, the cells that it passes on, and the slot that each list of sources got. */
    private final List<List<Cell>> carriedCells = new ArrayList<>();

    private final List<Map<List<Long>, Integer>> carriedSlots = new ArrayList<>();

    Layouts(BoundJoin join, boolean nullsEqual) {
        this.join = join;
        this.nullsEqual = nullsEqual;
        for (int table = 0; table < join.tables().size(); table++) {
            tableSlots.add(new ArrayList<>());
            carriedCells.add(new ArrayList<>());
            carriedSlots.add(new HashMap<>());
        }
    }

    /** Where a step finds a term, each of whose columns is put in the slot that {@code slotOf} makes. */
    Pick pick(int step, Term term, Function<ColumnId, Slot> slotOf) {
        List<Long> sources = new ArrayList<>();
        for (ColumnId column : term.columns()) {
            sources.add((long) column.table() << Integer.SIZE | add(column.table(), slotOf.apply(column)));
        }
        return pick(step, sources);
    }

    /** Each source is a table's number and a slot of its rows. */
    private Pick pick(int step, List<Long> sources) {
        long last = sources.get(sources.size() - 1);
        boolean hasRight = last >>> Integer.SIZE == step + 1;
        List<Long> left = hasRight ? sources.subList(0, sources.size() - 1) : sources;
        int leftSlot = left.isEmpty() ? Pick.NONE : step == 0 ? left.get(0).intValue() : carry(step - 1, left);
        return new Pick(leftSlot, hasRight ? (int) last : Pick.NONE);
    }

    private int carry(int step, List<Long> sources) {
        Integer known = carriedSlots.get(step).get(sources);
        if (known != null) {
            return known;
        }
        carriedCells.get(step).add(new Cell(List.of(pick(step, sources)), Constant.ABSENT, /* isIndicator= */ false));
        // Slot 0 is the lineage.
        int slot = carriedCells.get(step).size();
        carriedSlots.get(step).put(sources, slot);
        return slot;
    }

    private int add(int table, Slot slot) {
        List<Slot> slots = tableSlots.get(table);
        for (int index = 0; slot instanceof Slot.OfColumn wanted && index < slots.size(); index++) {
            if (slots.get(index) instanceof Slot.OfColumn held
                    && held.column() == wanted.column()
                    && held.equals(wanted)) {
                return index;
            }
        }
        slots.add(slot);
        return slots.size() - 1;
    }

    Slot.KeyPart keyPart(ColumnId column, Match match) {
        ReadOptions options = join.tables().get(column.table()).options();
        return new Slot.KeyPart(column.column(), new KeyRule(match, options.dateFormat, options.decimalMark));
    }

    @Nullable
    Condition condition(int step, @Nullable BoundCondition condition) {
        return layOut(condition, (term, slotOf) -> pick(step, term, slotOf));
    }

    private @Nullable Condition layOut(
            @Nullable BoundCondition condition, BiFunction<Term, Function<ColumnId, Slot>, Pick> place) {
        if (condition == null) {
            return null;
        }
        return condition.layOut(new BoundCondition.Operands() {
            @Override
            public Pick value(Term term) {
                return place.apply(term, column -> new Slot.Plain(column.column()));
            }

            @Override
            public Pick canonical(Term term, Match match) {
                return place.apply(term, column -> keyPart(column, match));
            }
        });
    }

    /** Final once everything after the step has been laid out. */
    List<Cell> carriedBy(int step) {
        return List.copyOf(carriedCells.get(step));
    }

    /** Call it last. */
    RowLayout rowLayout(int table) {
        BoundCondition bound = join.tables().get(table).filter();
        Condition filter = bound == null
                ? null
                : layOut(bound, (term, slotOf) -> new Pick(add(table, slotOf.apply(term.first())), Pick.NONE));
        List<Slot.KeyPart> key = new ArrayList<>();
        for (BoundJoin.Key part : join.steps().get(Math.max(0, table - 1)).keys()) {
            key.add(keyPart(table == 0 ? part.left().first() : part.right(), part.match()));
        }
        return new RowLayout(List.copyOf(key), nullsEqual, List.copyOf(tableSlots.get(table)), filter);
    }
}
