package dev.tenon.internal.plan.function;

import dev.tenon.UsageException;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Literal;
import java.util.List;
import java.util.Locale;

/** The functions of regular expressions. RE2/J is loaded with {@link RegexpKernel}, so only if one is used. */
enum Regexp implements StrictFunction {
    /** Takes a text, a pattern, a group's number and options. */
    REGEXP_EXTRACT,
    /** Takes a text, a pattern, a replacement and options. */
    REGEXP_REPLACE;

    @Override
    public Kernel newKernel() {
        return RegexpKernel.of(this);
    }

    /** A call, whose other arguments are tried at once on an empty text if they are literals. */
    Expression call(List<Expression> arguments) {
        Value[] trial = new Value[arguments.size()];
        trial[0] = Value.of(Kind.TEXT, "");
        boolean isKnown = true;
        for (int index = 1; index < trial.length; index++) {
            trial[index] =
                    arguments.get(index).operation() instanceof Literal literal ? literal.toValue() : new Value();
            isKnown &= !trial[index].isNull();
        }
        try {
            if (isKnown) {
                newKernel().append(trial, new Block());
            }
        } catch (BadRowException e) {
            throw new UsageException(name().toLowerCase(Locale.ROOT) + ": " + e.reason());
        }
        return new Expression(this, arguments, DataType.TEXT);
    }

    @Override
    public boolean mayFail() {
        return true;
    }
}
