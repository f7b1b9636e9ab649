package dev.tenon.internal.spark;

import dev.tenon.CancelledException;
import dev.tenon.internal.distributed.cluster.Pauses;
import dev.tenon.internal.distributed.cluster.RunningJob;
import dev.tenon.internal.distributed.cluster.Submission;
import dev.tenon.internal.distributed.task.Serialized;
import dev.tenon.internal.distributed.task.TaskResult;
import dev.tenon.internal.format.io.Storages;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.JobExecutionStatus;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkJobInfo;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.JavaSparkStatusTracker;
import org.apache.spark.rdd.RDD;
import org.apache.spark.rdd.ShuffledRDD;
import org.apache.spark.util.CollectionAccumulator;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.collection.JavaConverters;
import scala.reflect.ClassTag;
import scala.reflect.ClassTag$;

/**
 * One job as one RDD action. Each attempt leaves its result in a file and names it in an accumulator, which Spark
 * passes on only from attempts that succeed. The first that is named for a task is the one used.
 */
final class SparkJob implements RunningJob {
    private static final long POLL_MILLIS = 10;
    private static final int POLLS_AFTER_CANCEL = 1_000;
    private static final String DESCRIPTION = "spark.job.description";

    private static final ClassTag<byte[]> BYTES = ClassTag$.MODULE$.apply(byte[].class);

    private final JavaSparkContext context;
    private final Storages storages;
    private final Copies copies;
    private final CollectionAccumulator<Attempts.Done> done;
    private final JavaFutureAction<Void> action;
    private final Map<Integer, String> results = new HashMap<>();
    private int noted;
    private boolean closed;

    SparkJob(
            JavaSparkContext context,
            Submission submission,
            Map<String, String> settings,
            Storages storages,
            @Nullable String tempFolder) {
        this.context = context;
        this.storages = storages;
        String callersDescription = context.getLocalProperty(DESCRIPTION);
        try {
            // Tasks in this process read the driver's own files.
            copies = Copies.of(
                    context.isLocal() ? List.of() : submission.program().sharedFiles(), context, storages);
            done = context.sc().collectionAccumulator();
            context.setLocalProperty(DESCRIPTION, submission.name());
            action = start(
                    submission,
                    new Attempts(Serialized.toBytes(submission.program()), settings, copies, tempFolder, done));
        } catch (Exception e) {
            throw Failures.of("Spark could not start the job", e);
        } finally {
            context.setLocalProperty(DESCRIPTION, callersDescription);
        }
    }

    private JavaFutureAction<Void> start(Submission submission, Attempts attempts) throws ReflectiveOperationException {
        JavaRDD<byte[]> inputs = placed(submission.mappers());
        if (submission.reducers() == 0) {
            return inputs.foreachAsync(attempts::map);
        }
        int mappers = submission.mappers().size();
        RDD<Tuple2<byte[], byte[]>> blocks =
                inputs.flatMapToPair(attempts::mapToShuffle).rdd();
        JavaPairRDD<byte[], byte[]> shuffled = JavaPairRDD.fromRDD(blocks, BYTES, BYTES)
                .repartitionAndSortWithinPartitions(new BlockOrder(submission.reducers()), new BlockOrder.Keys());
        ((ShuffledRDD<?, ?, ?>) (RDD<?>) shuffled.rdd()).setSerializer(new BlockSerializer());
        return shuffled.foreachPartitionAsync(sorted -> attempts.reduce(mappers, sorted));
    }

    /** A partition for each mapper, near its data. The method's signature differs between Scala's versions. */
    @SuppressWarnings("unchecked")
    private JavaRDD<byte[]> placed(List<Submission.Mapper> mappers) throws ReflectiveOperationException {
        List<Tuple2<byte[], Object>> inputs = mappers.stream()
                .map(mapper -> new Tuple2<>(Serialized.toBytes(mapper.input()), asScala(mapper.hosts())))
                .toList();
        Method makeRdd = Stream.of(SparkContext.class.getMethods())
                .filter(method -> method.getName().equals("makeRDD") && method.getParameterCount() == 2)
                .findAny()
                .orElseThrow(() -> new NoSuchMethodException("SparkContext.makeRDD"));
        return JavaRDD.fromRDD((RDD<byte[]>) makeRdd.invoke(context.sc(), asScala(inputs), BYTES), BYTES);
    }

    /** Spark takes the elements by index. */
    private static Object asScala(List<?> list) {
        return JavaConverters.asScalaBuffer(list).toVector();
    }

    @Override
    public @Nullable TaskResult poll(int task) {
        if (!results.containsKey(task)) {
            // Asked first, as every attempt has been named by the time that the action is done.
            boolean hasEnded = action.isDone();
            noteAttempts();
            if (!results.containsKey(task)) {
                if (hasEnded && pollEnd()) {
                    throw new IllegalStateException("Spark's job ended with no result for task " + task);
                }
                Pauses.pause(POLL_MILLIS);
                return null;
            }
        }
        return Serialized.read(TaskResult.class, results.get(task), storages);
    }

    private void noteAttempts() {
        List<Attempts.Done> all = done.value();
        all.subList(noted, all.size()).forEach(attempt -> results.putIfAbsent(attempt.task(), attempt.resultPath()));
        noted = all.size();
    }

    @Override
    public boolean pollEnd() {
        if (!action.isDone()) {
            Pauses.pause(POLL_MILLIS);
            return false;
        }
        try {
            action.get();
            return true;
        } catch (ExecutionException e) {
            throw Failures.of("the Spark job failed", Objects.requireNonNullElse(e.getCause(), e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancelledException();
        } catch (CancellationException e) {
            throw new CancelledException();
        }
    }

    /** Spark counts only whole tasks, as the driver does. */
    @Override
    public double progress() {
        return 0;
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        Pauses.ignoringInterrupt(() -> {
            try {
                if (action.cancel(true)) {
                    awaitTasks();
                }
                copies.destroy();
            } catch (Exception contextHasStopped) {
                // Spark's own shutdown hook came first, and has ended the tasks.
            }
        });
    }

    private void awaitTasks() {
        for (int polls = 0; polls < POLLS_AFTER_CANCEL && !context.sc().isStopped() && isActive(); polls++) {
            Pauses.pause(POLL_MILLIS);
        }
    }

    private boolean isActive() {
        JavaSparkStatusTracker tracker = context.statusTracker();
        SparkJobInfo job = tracker.getJobInfo(action.jobIds().get(0));
        return job == null
                || job.status() == JobExecutionStatus.RUNNING
                || IntStream.of(job.stageIds())
                        .mapToObj(tracker::getStageInfo)
                        .anyMatch(stage -> stage != null && stage.numActiveTasks() > 0);
    }
}
