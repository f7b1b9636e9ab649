package dev.tenon.internal.hadoop.fs;

import dev.tenon.internal.format.io.Uploads;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.apache.hadoop.fs.BBPartHandle;
import org.apache.hadoop.fs.BBUploadHandle;
import org.apache.hadoop.fs.CommonPathCapabilities;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.MultipartUploader;
import org.apache.hadoop.fs.PartHandle;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.UploadHandle;
import org.apache.hadoop.util.functional.FutureIO;

/** Multipart uploads through a cluster's own connector, such as S3A. */
record ConnectorUploads(FileSystem system) implements Uploads {
    /** HDFS has an uploader too, but only an object store has streams that can be aborted. */
    static boolean suit(FileSystem system, Path path) throws IOException {
        return system.hasPathCapability(path, CommonPathCapabilities.ABORTABLE_STREAM)
                && system.hasPathCapability(path, CommonPathCapabilities.FS_MULTIPART_UPLOADER);
    }

    @Override
    public Upload start(String path) throws IOException {
        UploadHandle handle = call(path, uploader -> uploader.startUpload(new Path(path)));
        return new Upload(path, Base64.getEncoder().encodeToString(handle.toByteArray()), List.of());
    }

    @Override
    public String send(Upload upload, int number, boolean isLast, Supplier<InputStream> content, long sizeBytes)
            throws IOException {
        // Later versions of Hadoop 3.4 added the third parameter, and kept no method without it.
        Method putPart = Stream.of(MultipartUploader.class.getMethods())
                .filter(method -> method.getName().equals("putPart"))
                .findAny()
                .orElseThrow();
        Path path = new Path(upload.path());
        Object[] arguments = putPart.getParameterTypes()[2] == boolean.class
                ? new Object[] {handleOf(upload), number, isLast, path, content.get(), sizeBytes}
                : new Object[] {handleOf(upload), number, path, content.get(), sizeBytes};
        Object receipt = call(upload.path(), uploader -> {
            try {
                return (Future<?>) putPart.invoke(uploader, arguments);
            } catch (InvocationTargetException e) {
                throw new IOException(String.valueOf(e.getCause()), e);
            } catch (IllegalAccessException e) {
                throw new IOException(e);
            }
        });
        return Base64.getEncoder().encodeToString(((PartHandle) receipt).toByteArray());
    }

    @Override
    public void complete(Upload upload) throws IOException {
        Map<Integer, PartHandle> parts = new HashMap<>();
        for (String receipt : upload.receipts()) {
            parts.put(parts.size() + 1, BBPartHandle.from(decode(receipt)));
        }
        call(upload.path(), uploader -> uploader.complete(handleOf(upload), new Path(upload.path()), parts));
    }

    @Override
    public void abort(Upload upload) throws IOException {
        call(upload.path(), uploader -> uploader.abort(handleOf(upload), new Path(upload.path())));
    }

    private <T> T call(String path, IOFunction<MultipartUploader, Future<? extends T>> request) throws IOException {
        try (MultipartUploader uploader =
                system.createMultipartUploader(new Path(path)).build()) {
            return FutureIO.awaitFuture(request.apply(uploader));
        } catch (RuntimeException e) {
            // The connector lets some of its SDK's own failures through.
            throw new IOException(e.getMessage(), e);
        }
    }

    private static UploadHandle handleOf(Upload upload) {
        return BBUploadHandle.from(decode(upload.id()));
    }

    private static ByteBuffer decode(String text) {
        return ByteBuffer.wrap(Base64.getDecoder().decode(text));
    }
}
