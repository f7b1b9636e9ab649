package dev.tenon.internal.spark;

import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.Storages;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;

/** The files that every task reads, as broadcasts. They are in pieces, which Spark can move to disk one by one. */
record Copies(Map<String, List<Broadcast<byte[]>>> pieces) implements Serializable {
    private static final int PIECE_BYTES = 4 << 20;

    static Copies of(List<String> paths, JavaSparkContext context, Storages storages) {
        Map<String, List<Broadcast<byte[]>>> files = new HashMap<>();
        for (String path : paths) {
            List<Broadcast<byte[]>> pieces = new ArrayList<>();
            try (InputStream file = storages.of(path).open(path)) {
                for (byte[] piece = file.readNBytes(PIECE_BYTES);
                        piece.length > 0;
                        piece = file.readNBytes(PIECE_BYTES)) {
                    pieces.add(context.broadcast(piece));
                }
            } catch (IOException e) {
                throw IoErrors.reading(path, e);
            }
            files.put(path, pieces);
        }
        return new Copies(files);
    }

    /** A file that was not broadcast is read where it is. */
    @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing else.
    InputStream open(String path, Storages storages) throws IOException {
        List<Broadcast<byte[]>> file = pieces.get(path);
        if (file == null) {
            return storages.of(path).open(path);
        }
        Iterator<Broadcast<byte[]>> unread = file.iterator();
        return new SequenceInputStream(new Enumeration<>() {
            @Override
            public boolean hasMoreElements() {
                return unread.hasNext();
            }

            @Override
            public InputStream nextElement() {
                return new ByteArrayInputStream(unread.next().value());
            }
        });
    }

    void destroy() {
        pieces.values().forEach(file -> file.forEach(Broadcast::destroy));
    }
}
