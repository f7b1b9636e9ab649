package dev.tenon.internal.format.io;

import java.io.IOException;
import java.nio.file.FileSystemException;

/** Tells a terminal from other devices, which Java itself cannot. */
public final class Terminals {

    private Terminals() {}

    /** Takes a device, or a name of one of this process's open files. */
    public static boolean isTerminal(String path, Storage storage) throws IOException {
        // Outside Linux these two are not links to their devices, so the launcher says.
        if ((path.equals("/dev/stdout") && Boolean.getBoolean("tenon.terminal.output"))
                || (path.equals("/dev/stderr") && Integer.getInteger("tenon.terminal.columns", 0) > 0)) {
            return true;
        }
        try {
            String device = storage.realPath(path);
            device = device.startsWith("file://") ? device.substring("file://".length()) : device;
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty") || device.equals("/dev/console");
        } catch (FileSystemException e) {
            // The link of a pipe or a socket leads nowhere.
            return false;
        }
    }
}
