package dev.tenon.internal.cli;

import java.util.function.Supplier;

/** Lets work clean up when the process is told to end. */
final class Signals {
    private Signals() {}

    static <T> T cancelling(Runnable cancel, Supplier<T> work) {
        Thread onSignal = new Thread(cancel, "tenon-cancel");
        Runtime.getRuntime().addShutdownHook(onSignal);
        try {
            return work.get();
        } finally {
            try {
                Runtime.getRuntime().removeShutdownHook(onSignal);
            } catch (IllegalStateException alreadyShuttingDown) {
                // The hook is running, and the process ends when it has.
            }
        }
    }
}
