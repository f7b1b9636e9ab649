package dev.tenon.internal.planning.bind;

import dev.tenon.UsageException;
import dev.tenon.internal.data.key.Encoding;
import dev.tenon.internal.data.key.KeptBlanks;
import dev.tenon.internal.data.key.Origin;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.NumberReader;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Encode;
import dev.tenon.internal.plan.expression.EncodedLiteral;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.plan.function.Choices;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One side of a comparison. A choice has a branch for each value that it may give, since each table spells its values in its own
 * way; anything else has one.
 */
final class Compared {
    private final Expression whole;
    private final List<Branch> branches = new ArrayList<>();

    /** What a side's values are, as far as comparing goes. */
    enum Family {
        /** It has only nulls. */
        NONE,
        TEXT,
        NUMBER,
        BOOLEAN,
        /** Dates and timestamps. */
        INSTANT,
        TIME_OF_DAY;

        static Family of(DataType type) {
            if (!type.hasValues() || type.isNumber()) {
                return type.hasValues() ? NUMBER : NONE;
            }
            return switch (type.base()) {
                case BOOLEAN -> BOOLEAN;
                case DATE, TIMESTAMP -> INSTANT;
                case TIME -> TIME_OF_DAY;
                default -> TEXT;
            };
        }

        Family with(Family other) {
            return this == NONE ? other : other == NONE || other == this ? this : TEXT;
        }
    }

    /** @param origin for a literal, that of the column that it meets, with the notation that reads the literal */
    record Branch(Expression value, Origin origin, boolean isLiteral) {
        DataType type() {
            return value.type();
        }
    }

    /** @param other the side that it is compared with */
    Compared(Expression side, Expression other, Origins origins) {
        this.whole = Choices.lifted(side);
        List<TableColumn> met = whole.columns().isEmpty() ? other.columns() : whole.columns();
        addBranches(whole, met.isEmpty() ? Origin.of(Notation.STANDARD) : origins.of(met.get(0)), origins);
    }

    private void addBranches(Expression value, Origin met, Origins origins) {
        List<TableColumn> columns = value.columns();
        if (columns.isEmpty()) {
            branches.add(new Branch(value, originOfLiteral(valueOf(value), met), /* isLiteral= */ true));
        } else if (hasBranches(value)) {
            for (int index = 0; index < value.operands().size(); index++) {
                if (value.mayGive(index)) {
                    addBranches(value.operand(index), met, origins);
                }
            }
        } else {
            List<TableColumn> given = MatchRules.columnsGivenBy(value);
            Origin origin = origins.of((given.isEmpty() ? columns : given).get(0));
            branches.add(new Branch(value, origin, /* isLiteral= */ false));
        }
    }

    /** A CASE whose results are all from one table is read as one of its columns would be. */
    private static boolean hasBranches(Expression value) {
        BitSet givers = new BitSet();
        for (int index = 0; index < value.operands().size(); index++) {
            if (value.mayGive(index)) {
                givers.or(value.operand(index).tables());
            }
        }
        return value.operation() instanceof Coalesce || givers.cardinality() > 1;
    }

    /** A literal is in the standard notation if that reads it, and else in that of the column that it meets. */
    private static Origin originOfLiteral(Value literal, Origin met) {
        Notation theirs = met.notation();
        boolean isIso = theirs.dateFormat() != null && new TimeReader(Notation.STANDARD).read(literal);
        boolean isPlain = theirs.decimalMark() != null && new NumberReader(Notation.STANDARD).read(literal);
        return new Origin(
                met.table(),
                met.column(),
                new Notation(isIso ? null : theirs.dateFormat(), isPlain ? null : theirs.decimalMark(), theirs.zone()));
    }

    /** What an expression that reads no table gives. */
    static Value valueOf(Expression constant) {
        try {
            RowView noRow = new RowView();
            return constant.newEvaluator().evaluate(noRow, noRow);
        } catch (BadRowException e) {
            throw new UsageException(e.reason());
        }
    }

    Expression expression() {
        return whole;
    }

    List<Branch> branches() {
        return branches;
    }

    boolean isLiteral() {
        return branches.size() == 1 && branches.get(0).isLiteral;
    }

    /** A literal among columns is read as they are, and so has no say. */
    Family family() {
        Family ofColumns = Family.NONE;
        Family ofLiterals = Family.NONE;
        for (Branch branch : branches) {
            if (branch.isLiteral) {
                ofLiterals = ofLiterals.with(Family.of(branch.type()));
            } else {
                ofColumns = ofColumns.with(Family.of(branch.type()));
            }
        }
        return ofColumns == Family.NONE ? ofLiterals : ofColumns;
    }

    boolean isOnly(Base base) {
        boolean all = true;
        for (Branch branch : branches) {
            all &= branch.type().base() == base;
        }
        return all;
    }

    /** Whether it is a column as it stands, or a key that several tables share. */
    boolean isColumn() {
        boolean all = whole.operands().isEmpty() || whole.operation() == Coalesce.FIRST_PRESENT;
        for (Branch branch : branches) {
            all &= branch.value.operation() instanceof TableColumn column && column.column() >= 0;
        }
        return all;
    }

    /**
     * The side under an encoding for each of its branches.
     *
     * @param blanks what a blank value becomes; null for null
     * @throws UsageException if a literal cannot be read
     */
    Expression encode(List<Encoding> encodings, KeptBlanks.@Nullable Mark blanks) {
        return encode(whole, encodings.iterator(), blanks);
    }

    private static Expression encode(Expression value, Iterator<Encoding> encodings, KeptBlanks.@Nullable Mark blanks) {
        boolean isLiteral = value.columns().isEmpty();
        if (isLiteral || !hasBranches(value)) {
            Encoding encoding = blanks == null ? encodings.next() : new KeptBlanks(encodings.next(), blanks);
            return isLiteral ? encodeLiteral(value, encoding) : Encode.of(value, encoding);
        }
        // A blank is not null, so it must not pass the choice on to the next value.
        boolean marksBlanks = blanks == null && value.operation() == Coalesce.FIRST_NOT_NULL;
        List<Expression> choices = new ArrayList<>();
        for (Expression operand : value.operands()) {
            choices.add(
                    value.mayGive(choices.size())
                            ? encode(operand, encodings, marksBlanks ? KeptBlanks.Mark.USUAL : blanks)
                            : operand);
        }
        Expression chosen = new Expression(value.operation(), choices, DataType.TEXT);
        return marksBlanks ? Encode.of(chosen, KeptBlanks.DROPPED) : chosen;
    }

    private static Expression encodeLiteral(Expression literal, Encoding encoding) {
        Value value = valueOf(literal);
        Block bytes = new Block(32);
        Value encoded = new Value();
        try {
            if (!value.isNull() && encoding.newEncoder().append(value, bytes)) {
                encoded.set(Kind.TEXT, bytes.bytes(), 0, bytes.length());
            }
        } catch (BadRowException e) {
            throw badLiteral(e.reason());
        }
        return Expression.of(new EncodedLiteral(new Literal(encoded), literal.describe()), DataType.TEXT);
    }

    /** The remedies for a file's values, such as {@code --null}, are none for a literal. */
    private static UsageException badLiteral(String reason) {
        return new UsageException("in a comparison, the literal "
                + reason.replaceFirst("\\. (If it means no value|Set such rows|Write such times).*", ""));
    }
}
