package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.typed.ValueSink;
import java.util.ArrayList;
import java.util.List;

/** Turns the parts of a nested column's values into the values and levels of each leaf. */
abstract class NestedSinks implements ValueSink {
    final Nesting node;
    final List<Segment.Builder> leaves;

    /** The level of the next value's first entry in each leaf. The parent sets it. */
    int repetition;

    private NestedSinks(Nesting node, List<Segment.Builder> leaves) {
        this.node = node;
        this.leaves = leaves;
    }

    /** Takes a builder for each leaf of the column. */
    static NestedSinks of(Nesting node, List<Segment.Builder> leaves) {
        return node.field().form() == Field.Form.LEAF ? new LeafSink(node, leaves) : new GroupSink(node, leaves);
    }

    @Override
    public void addNull() {
        ValueType.require(node.field().optional());
        addLevels(node.definition() - 1);
    }

    void addLevels(int definition) {
        for (int leaf = node.firstLeaf(); leaf < node.endLeaf(); leaf++) {
            leaves.get(leaf).definitions.append((byte) definition);
            leaves.get(leaf).repetitions.append((byte) repetition);
        }
    }

    private static final class LeafSink extends NestedSinks implements ValueSink.Leaf {
        private final int[] start = {0};
        private final int[] end = {0};

        LeafSink(Nesting node, List<Segment.Builder> leaves) {
            super(node, leaves);
        }

        @Override
        public void add(byte[] text, int from, int to) {
            start[0] = from;
            end[0] = to;
            leaves.get(node.firstLeaf()).parseValues(text, start, end, 1);
            addLevels(node.definition());
        }
    }

    private static final class GroupSink extends NestedSinks implements ValueSink.Group {
        private final DataType type;
        private final List<NestedSinks> members = new ArrayList<>();

        GroupSink(Nesting node, List<Segment.Builder> leaves) {
            super(node, leaves);
            type = Schemas.columnTypeOf(node.field());
            for (Nesting child : node.children()) {
                members.add(of(child, leaves));
            }
        }

        @Override
        public DataType type() {
            return type;
        }

        @Override
        public List<NestedSinks> members() {
            return members;
        }

        @Override
        public void begin() {
            beginEntry(0);
        }

        @Override
        public void beginEntry(int number) {
            for (NestedSinks member : members) {
                member.repetition = number == 0 ? repetition : node.repetition();
            }
        }

        @Override
        public void end(int entries) {
            if (entries == 0 && node.field().repeats()) {
                addLevels(node.definition());
            }
        }
    }
}
