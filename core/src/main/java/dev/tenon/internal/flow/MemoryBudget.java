package dev.tenon.internal.flow;

import org.jspecify.annotations.Nullable;

/** Bytes that a stage may hold. A refused reservation makes it spill. */
public final class MemoryBudget implements AutoCloseable {
    private final @Nullable MemoryBudget parent;
    private final long limitBytes;
    private long reservedBytes;

    public MemoryBudget(long limitBytes) {
        this(null, limitBytes);
    }

    private MemoryBudget(@Nullable MemoryBudget parent, long limitBytes) {
        this.parent = parent;
        this.limitBytes = limitBytes;
    }

    /** A budget of at most {@code limitBytes} whose reservations count here too, until it is closed. */
    public MemoryBudget share(long limitBytes) {
        return new MemoryBudget(this, limitBytes);
    }

    public synchronized boolean tryReserve(long bytes) {
        if (bytes > limitBytes - reservedBytes || (parent != null && !parent.tryReserve(bytes))) {
            return false;
        }
        reservedBytes += bytes;
        return true;
    }

    /** Reserves even past the limit: for what was sized to fit, and cannot be done without. */
    public synchronized void reserve(long bytes) {
        reservedBytes += bytes;
        if (parent != null) {
            parent.reserve(bytes);
        }
    }

    public void release(long bytes) {
        reserve(-bytes);
    }

    public long limitBytes() {
        return limitBytes;
    }

    public synchronized long reservedBytes() {
        return reservedBytes;
    }

    public synchronized long availableBytes() {
        return Math.max(0, limitBytes - reservedBytes);
    }

    @Override
    public synchronized void close() {
        release(reservedBytes);
    }
}
