package dev.tenon.cluster;

import static org.assertj.core.api.Assertions.fail;

import java.time.Duration;
import java.util.concurrent.Callable;

/** Waits for what another process does. The limit is only there to end a hung test. */
final class Await {
    static final Duration LIMIT = Duration.ofMinutes(8);

    private Await() {}

    static void until(String what, Callable<Boolean> condition) throws Exception {
        long startNanos = System.nanoTime();
        while (!condition.call()) {
            if (System.nanoTime() - startNanos > LIMIT.toNanos()) {
                fail("waited in vain until " + what);
            }
            Thread.sleep(100);
        }
    }
}
