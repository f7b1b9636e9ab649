package dev.tenon.internal.spark;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import org.apache.spark.serializer.DeserializationStream;
import org.apache.spark.serializer.SerializationStream;
import org.apache.spark.serializer.Serializer;
import org.apache.spark.serializer.SerializerInstance;
import org.apache.spark.unsafe.Platform;
import scala.reflect.ClassTag;

/**
 * Writes a shuffle's keys and values, which are arrays of bytes, each after its length. Spark would start a Kryo for each
 * stream, which takes longer than copying its bytes.
 */
@SuppressWarnings("TypeParameterUnusedInFormals") // Spark's own signatures.
final class BlockSerializer extends Serializer implements Serializable {
    private static final long serialVersionUID = 1;

    @Override
    public SerializerInstance newInstance() {
        return new Instance();
    }

    @Override
    public boolean supportsRelocationOfSerializedObjects() {
        return true;
    }

    /** A shuffle uses only the streams. */
    private static final class Instance extends SerializerInstance {
        @Override
        public SerializationStream serializeStream(OutputStream out) {
            return new Writer(new DataOutputStream(out));
        }

        @Override
        public DeserializationStream deserializeStream(InputStream in) {
            return new Reader(new DataInputStream(new BufferedInputStream(in)));
        }

        @Override
        public <T> ByteBuffer serialize(T value, ClassTag<T> type) {
            throw new UnsupportedOperationException();
        }

        @Override
        public <T> T deserialize(ByteBuffer bytes, ClassTag<T> type) {
            throw new UnsupportedOperationException();
        }

        @Override
        public <T> T deserialize(ByteBuffer bytes, ClassLoader loader, ClassTag<T> type) {
            throw new UnsupportedOperationException();
        }
    }

    private interface Io<T> {
        T run() throws IOException;
    }

    /** Scala declares no exceptions, and Spark tells the end of a stream and a lost block by these. */
    private static <T> T undeclared(Io<T> io) {
        try {
            return io.run();
        } catch (IOException e) {
            Platform.throwException(e);
            throw new AssertionError(e);
        }
    }

    private static final class Writer extends SerializationStream {
        private final DataOutputStream out;

        Writer(DataOutputStream out) {
            this.out = out;
        }

        @Override
        public <T> SerializationStream writeObject(T value, ClassTag<T> type) {
            return undeclared(() -> {
                byte[] bytes = (byte[]) value;
                out.writeInt(bytes.length);
                out.write(bytes);
                return this;
            });
        }

        @Override
        public void flush() {
            undeclared(() -> {
                out.flush();
                return this;
            });
        }

        @Override
        public void close() {
            undeclared(() -> {
                out.close();
                return this;
            });
        }
    }

    private static final class Reader extends DeserializationStream {
        private final DataInputStream in;

        Reader(DataInputStream in) {
            this.in = in;
        }

        @Override
        @SuppressWarnings("unchecked")
        public <T> T readObject(ClassTag<T> type) {
            return (T) undeclared(() -> {
                byte[] bytes = new byte[in.readInt()];
                if (in.readNBytes(bytes, 0, bytes.length) < bytes.length) {
                    throw new IOException("a block of the shuffle is cut short");
                }
                return bytes;
            });
        }

        @Override
        public void close() {
            undeclared(() -> {
                in.close();
                return this;
            });
        }
    }
}
