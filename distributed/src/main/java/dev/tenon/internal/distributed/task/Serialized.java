package dev.tenon.internal.distributed.task;

import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.Storages;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;

/** Objects that pass between the driver and its tasks. Only the user can write to the folders where they lie. */
public final class Serialized {
    private static final int BUFFER_BYTES = 64 << 10;

    private Serialized() {}

    public static void write(Serializable value, String path, Storages storages) {
        try (OutputStream file = storages.of(path).create(path, null)) {
            write(value, new BufferedOutputStream(file, BUFFER_BYTES));
        } catch (IOException e) {
            throw IoErrors.writing(path, e);
        }
    }

    public static byte[] toBytes(Serializable value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            write(value, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static <T> T fromBytes(Class<T> type, byte[] bytes) {
        try {
            return read(type, new ByteArrayInputStream(bytes));
        } catch (IOException e) {
            throw IoErrors.reading("a task's description", e);
        }
    }

    private static void write(Serializable value, OutputStream target) throws IOException {
        ObjectOutputStream objects = new ObjectOutputStream(target);
        objects.writeObject(value);
        objects.flush();
    }

    public static <T> T read(Class<T> type, String path, Storages storages) {
        return read(type, path, FileOpener.of(storages));
    }

    public static <T> T read(Class<T> type, String path, FileOpener opener) {
        try (InputStream file = opener.open(path)) {
            return read(type, new BufferedInputStream(file, BUFFER_BYTES));
        } catch (IOException e) {
            throw IoErrors.reading(path, e);
        }
    }

    private static <T> T read(Class<T> type, InputStream source) throws IOException {
        try {
            return type.cast(new ObjectInputStream(source).readObject());
        } catch (ClassNotFoundException e) {
            throw new IOException("the class " + e.getMessage() + " is not in the job's jars", e);
        }
    }
}
