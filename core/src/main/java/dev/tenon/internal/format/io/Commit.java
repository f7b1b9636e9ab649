package dev.tenon.internal.format.io;

import java.io.IOException;
import java.io.OutputStream;

/** How one file or folder is kept out of sight while it is written, and then made to appear. */
interface Commit {
    void begin() throws IOException;

    /** The real path under which a folder's parts are written. */
    String stagingPath();

    /** Opens the file, or the only part of a folder. */
    OutputStream open(String partName) throws IOException;

    /** Does what is slow or likely to fail, while no output of the run has appeared and it can still be cancelled. */
    default void prepare() throws IOException {}

    /** Makes the output appear. The last of a run is never taken back, so it need not keep what it replaces. */
    void publish(boolean isLast) throws IOException;

    /** Undoes as much of {@link #publish} as was done. */
    void takeBack() throws IOException;

    /** A sentence for when {@link #takeBack} has failed. */
    String describeLeftovers();

    /** Called once every output of the run has appeared. */
    default void deleteOlder() {}

    /** Removes whatever was not published. Any thread may call it, at any time. */
    void discard();
}
