package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.exec.spill.Partitioner;
import dev.tenon.internal.exec.spill.SpillRun;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.exec.table.Link;
import dev.tenon.internal.exec.table.Page;
import dev.tenon.internal.exec.table.PageCollector;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.plan.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Loads the right side into pages for as long as they fit. From then on, all of it goes to partitions on disk. */
final class TableLoader {
    private final List<WorkerLane> lanes = new ArrayList<>();
    private final JoinRules rules;
    private final MemoryBudget budget;
    private final @Nullable Supplier<List<Partitioner>> overflow;
    private final AtomicLong pieces = new AtomicLong();
    private final AtomicInteger blocks = new AtomicInteger();
    private volatile List<Partitioner> partitioners = List.of();

    /** With no {@code overflow}, the rows are known to fit and are all kept. */
    TableLoader(int workers, JoinRules rules, MemoryBudget budget, @Nullable Supplier<List<Partitioner>> overflow) {
        this.rules = rules;
        this.budget = budget;
        this.overflow = overflow;
        for (int worker = 0; worker < workers; worker++) {
            lanes.add(new WorkerLane(worker, new PageCollector(rules.hasher())));
        }
    }

    /** Returns the table, or null if the rows went to the {@link #partitions}. */
    @Nullable
    HashTable load(Feed right, Control control) {
        right.drain(lanes);
        if (partitioners.isEmpty()) {
            List<PageCollector> collectors = new ArrayList<>();
            for (WorkerLane lane : lanes) {
                collectors.add(lane.collector);
            }
            return new HashTable(collectors, rules.choice() == Choice.LAST, control);
        }
        control.inParallel(lanes.size(), worker -> lanes.get(worker).spillPages());
        return null;
    }

    List<List<SpillRun>> partitions() {
        return Partitioner.finish(partitioners);
    }

    private synchronized void startSpilling(Supplier<List<Partitioner>> newPartitioners) {
        if (partitioners.isEmpty()) {
            partitioners = newPartitioners.get();
        }
    }

    private final class WorkerLane implements Lane {
        private final int worker;
        private final PageCollector collector;
        private long piece;

        WorkerLane(int worker, PageCollector collector) {
            this.worker = worker;
            this.collector = collector;
        }

        @Override
        public void begin() {
            piece = pieces.getAndIncrement();
        }

        @Override
        public void accept(Block block) {
            long cost = rules.costOf(block);
            if (overflow == null) {
                budget.reserve(cost);
            } else if (!partitioners.isEmpty() || !hasRoom(cost)) {
                startSpilling(overflow);
                spillPages();
                partitioners.get(worker).accept(block);
                return;
            }
            collector.add(block, piece);
        }

        /** A block makes a few pages at most, and addresses have room for only so many. */
        private boolean hasRoom(long cost) {
            return blocks.addAndGet(1 + (int) (cost >> 20)) < HashTable.MAX_PAGES && budget.tryReserve(cost);
        }

        void spillPages() {
            Partitioner partitioner = partitioners.get(worker);
            for (Page page : collector.pages()) {
                for (int link = 0; link < page.rowsEnd(); link = page.after(link)) {
                    partitioner.add(page.bytes(), link + Link.BYTES);
                }
            }
            collector.pages().clear();
        }
    }
}
