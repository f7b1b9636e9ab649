package dev.tenon.internal.flow;

/** Lets the holders of numbered pieces through a short section one at a time, in order. */
public final class Turns {
    /** The piece before is usually microseconds from done, and sleeping costs about fifty. */
    private static final int SPINS = 2_000;

    private final Control control;
    private volatile long current;

    public Turns(Control control) {
        this.control = control;
    }

    public void await(long piece) {
        for (int spin = 0; spin < SPINS && current != piece; spin++) {
            Thread.onSpinWait();
        }
        synchronized (this) {
            while (current != piece) {
                control.await(this);
            }
        }
    }

    public synchronized void pass(long piece) {
        current = piece + 1;
        notifyAll();
    }
}
