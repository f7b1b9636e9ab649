package dev.tenon.internal.planning.bind;

import dev.tenon.Match;
import dev.tenon.UsageException;
import dev.tenon.internal.data.key.Encoding;
import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.key.KeyRule;
import dev.tenon.internal.data.key.OnScale;
import dev.tenon.internal.data.key.Scale;
import dev.tenon.internal.data.key.Tolerance;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Unfit;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds whether a loose key holds numbers or times: by its rule or its types, and else by most of its first values. */
final class ScaleFinder {
    private final Scheme order;
    private final List<Compared.Branch> branches;
    private final Samples samples;
    private final String option;

    ScaleFinder(Scheme order, Samples samples, String option) {
        this.order = order;
        this.branches = Scheme.branchesOf(order.sides());
        this.samples = samples;
        this.option = option;
    }

    /** The same order, in which a value of another scale is a bad row. */
    Scheme onScale(@Nullable Tolerance within, boolean needsDistance) {
        Scale found = find();
        if (found != null && within != null) {
            within.requireUnitOf(found, branches.get(0).value().describe(), remedyForNumbers());
        }
        if (found == null && order.sides().stream().anyMatch(this::hasNoValues)) {
            // No pair can be made, so whatever the other side holds will do.
            return order;
        }
        boolean isNumber = within != null && !within.hasUnit();
        Scale scale = found != null ? found : isNumber ? Scale.NUMBER : Scale.INSTANT;
        List<Encoding> checked = new ArrayList<>();
        for (Compared.Branch branch : branches) {
            checked.add(new OnScale(
                    order.encodings().get(checked.size()), scale, branch.origin(), found == null, needsDistance));
        }
        return new Scheme(order.rule(), order.sides(), checked);
    }

    private boolean hasNoValues(Compared side) {
        return side.branches().stream().allMatch(branch -> {
            Samples.Sample sample = samples.of(branch.value());
            return !branch.type().hasValues()
                    || (sample.isWhole() && sample.values().isEmpty());
        });
    }

    private String remedyForNumbers() {
        Compared.Branch first = branches.get(0);
        return order.rule() == Match.NUMBER || order.rule() == Match.AMOUNT
                ? ""
                : ". If they are dates such as 20240131, add " + first.origin().matchOption(Match.DATE)
                        + " --date-format yyyyMMdd";
    }

    /** Null if no value has been seen. */
    private @Nullable Scale find() {
        if (order.rule() == Match.NUMBER || order.rule() == Match.AMOUNT) {
            return Scale.NUMBER;
        }
        if (order.rule() == Match.IP || order.encodings().get(0) instanceof KeyRule) {
            if (branches.stream().allMatch(branch -> branch.type().hasValues())) {
                throw new UsageException(option + " needs numbers, dates or times, and "
                        + Words.printable(branches.get(0).value().describe()) + " is compared as "
                        + (order.rule() == Match.IP ? "addresses" : "words")
                        + ". ASOF JOIN in tenon sql takes any order");
            }
            return null;
        }
        Scale ofFirst = null;
        for (int index = 0; index < branches.size(); index++) {
            Scale own = ofBranch(branches.get(index), order.encodings().get(index));
            if (own != null && ofFirst != null && own != ofFirst) {
                throw new UsageException(
                        option + ": " + Words.printable(branches.get(0).value().describe()) + " is "
                                + ofFirst.noun() + ", but "
                                + Words.printable(branches.get(index).value().describe())
                                + " is " + own.noun());
            }
            ofFirst = own == null ? ofFirst : own;
        }
        return ofFirst;
    }

    /** Null if its first rows have no value. */
    private @Nullable Scale ofBranch(Compared.Branch branch, Encoding encoding) {
        Map<Scale, Integer> counts = new EnumMap<>(Scale.class);
        KeyEncoder encoder = encoding.newEncoder();
        Block bytes = new Block();
        Value encoded = new Value();
        String word = null;
        for (Value value : samples.of(branch.value()).values()) {
            try {
                bytes.clear();
                encoder.append(value, bytes);
            } catch (BadRowException e) {
                // The scan reports it, with its line.
                continue;
            }
            encoded.set(Kind.TEXT, bytes.bytes(), 0, bytes.length());
            Scale scale = Scale.of(encoded);
            if (scale != null) {
                counts.merge(scale, 1, Integer::sum);
            } else if (word == null && !value.text().isBlank() && !Scale.isEndless(encoded)) {
                word = value.text();
            }
        }
        if (counts.isEmpty() && word != null) {
            throw new UsageException(option + " needs numbers, dates or times, but "
                    + Words.printable(branch.value().describe()) + " has " + Words.quoted(word)
                    + ". If that is a date, add " + branch.origin().matchOption(Match.TIME) + " "
                    + Unfit.option("--date-format", branch.origin().table(), "PATTERN"));
        }
        return counts.isEmpty()
                ? null
                : Collections.max(counts.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
    }
}
