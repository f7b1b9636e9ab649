package dev.tenon.internal.distributed.cluster;

import dev.tenon.internal.planning.request.Resources;

/**
 * What a platform gives one task.
 *
 * @param slots how many tasks run at once in the driver's process, or 0 on a cluster
 * @param bufferBytes what its heap has for tenon's buffers
 * @param platformBytes what the platform's own sort or shuffle buffer may take
 * @param givenSplitBytes the user's size of a split, or 0
 */
public record Room(int slots, long bufferBytes, long platformBytes, long givenSplitBytes) {
    /** The user's resources, cut down to one task's. */
    public Resources ofTask(Resources resources) {
        Resources task = resources.copy();
        task.bufferBytes = Math.min(resources.bufferBytes, bufferBytes);
        task.threads = 1;
        return task;
    }
}
