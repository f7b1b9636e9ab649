package dev.tenon.internal.exec.match;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.exec.pair.RowOrigins;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.RowMapper;
import dev.tenon.internal.plan.LooseKey;
import dev.tenon.internal.plan.Matching;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Evaluator;
import dev.tenon.internal.plan.expression.Side;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives one side's rows their keys for one round. */
public final class RoundKeys implements RowMapper {
    private final Side side;
    private final int round;
    private final int nameSlot;
    private final Value name;
    private final List<Evaluator> equalKeys = new ArrayList<>();
    private final List<@Nullable Evaluator> looseValues = new ArrayList<>();
    private final RowView view = new RowView();

    private final RowOrigins origins;

    private RoundKeys(Step step, int round, Side side) {
        Matching matching = requireNonNull(step.matching());
        this.side = side;
        this.round = round;
        this.origins = new RowOrigins(step);
        this.nameSlot = side == Side.LEFT ? matching.roundSlot() : Matching.NO_SLOT;
        this.name = Value.of(Kind.TEXT, matching.rounds().get(round).name());
        for (Matching.Round each : matching.rounds()) {

            LooseKey loose = each.loose();
            equalKeys.add(requireNonNull(each.key(side)).newEvaluator());
            looseValues.add(loose == null ? null : loose.value(side).newEvaluator());
        }
    }

    public static Feed of(Feed rows, Step step, int round, Side side) {
        return RowMapper.through(rows, worker -> new RoundKeys(step, round, side));
    }

    @Override
    public void map(byte[] bytes, int model, Block out) {
        view.pointAt(bytes, model);

        int row = Row.begin(out);
        try {
            Row.endKey(out, row, Row.hasBlankKey(bytes, model) || !(appendKey(round, out) || appendNoKey(out)));
        } catch (BadRowException e) {
            throw origins.failure(e, view, new RowView());
        }
        Rekeying.endAsCopy(bytes, model, nameSlot, name, out, row);
    }

    /** Returns false, having appended nothing, if a part of that round's key is null. */
    private boolean appendKey(int ofRound, Block out) {

        Evaluator loose = looseValues.get(ofRound);
        Value key = equalKeys.get(ofRound).evaluate(view, view);
        Value value = loose == null ? key : loose.evaluate(view, view);
        if (key.isNull() || value.isNull()) {
            return false;
        }
        if (loose != null) {
            Rekeying.appendGroup(key, out);
        }
        value.appendTo(out);
        return true;
    }

    /** A row counts as blank only if it has a key in no round. */
    private boolean appendNoKey(Block out) {
        int start = out.length();
        for (int other = 0; other < equalKeys.size(); other++) {
            if (appendKey(other, out)) {
                out.setLength(start);
                Rekeying.appendLoneKey(side, view.id(), out);
                return true;
            }
        }
        return false;
    }
}
