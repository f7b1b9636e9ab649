package dev.tenon.internal.hadoop.mapreduce;

import dev.tenon.internal.distributed.task.Serialized;
import dev.tenon.internal.distributed.task.TaskInput;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;

/** A {@link TaskInput} as Hadoop wants it. It names its table, so one file can be on both sides of a join. */
public final class TaskSplit extends InputSplit implements Writable, Serializable {
    private static final long serialVersionUID = 1;

    private TaskInput input;
    private long lengthBytes;
    private final String[] hosts;
    private transient volatile long doneBytes;

    /** For Hadoop to read into. */
    public TaskSplit() {
        this(new TaskInput(0, 0, List.of(), List.of()), 0, List.of());
    }

    /** Hadoop sorts splits by length, so all splits of a job must give the same one to keep their order. */
    public TaskSplit(TaskInput input, long lengthBytes, List<String> hosts) {
        this.input = input;
        this.lengthBytes = lengthBytes;
        this.hosts = hosts.toArray(new String[0]);
    }

    public TaskInput input() {
        return input;
    }

    void setDoneBytes(long bytes) {
        doneBytes = bytes;
    }

    float progress() {
        return Math.min(1, doneBytes / Math.max(1f, (float) lengthBytes));
    }

    @Override
    public long getLength() {
        return lengthBytes;
    }

    @Override
    public String[] getLocations() {
        return hosts.clone();
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeLong(lengthBytes);
        new BytesWritable(Serialized.toBytes(input)).write(out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        lengthBytes = in.readLong();
        BytesWritable bytes = new BytesWritable();
        bytes.readFields(in);
        input = Serialized.fromBytes(TaskInput.class, bytes.copyBytes());
    }
}
