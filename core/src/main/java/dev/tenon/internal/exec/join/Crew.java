package dev.tenon.internal.exec.join;

/** How many workers join parts side by side, and what each may hold in its table. */
record Crew(int workers, long shareBytes) {
    /** A pair is held as a row of each side, and as both together. */
    private static final int COPIES_OF_LONG_ROW = 4;

    /** Rows near the limit of their length leave room for fewer workers. */
    static Crew of(int mostWorkers, long roomBytes, long longestRowBytes) {
        long outsideTableBytes = COPIES_OF_LONG_ROW * longestRowBytes;
        int workers = (int) Math.max(1, Math.min(mostWorkers, roomBytes / (2 * outsideTableBytes + 1)));
        long workerBytes = roomBytes / workers;
        return new Crew(workers, Math.max(workerBytes / 3, workerBytes - outsideTableBytes));
    }
}
