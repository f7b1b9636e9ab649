package dev.tenon.internal.spark;

import dev.tenon.DataException;
import dev.tenon.internal.distributed.cluster.Cluster;
import dev.tenon.internal.distributed.cluster.RunningJob;
import dev.tenon.internal.distributed.cluster.Submission;
import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.hadoop.fs.HadoopStorage;
import dev.tenon.internal.hadoop.fs.SharedFiles;
import dev.tenon.internal.planning.request.Resources;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** Spark's executors, and a folder that they share with the driver. */
final class SparkCluster implements Cluster {
    static final String STAGING_PROPERTY = "tenon.staging-dir";

    private final JavaSparkContext context;
    private final Configuration hadoop;
    private final Map<String, String> settings;
    private final Storages storages;
    private final String ownTempFolder;
    private final String folder;

    SparkCluster(
            JavaSparkContext context,
            Configuration hadoop,
            Map<String, String> settings,
            @Nullable String staging,
            Resources resources,
            Inputs inputs,
            Destination output) {
        this.context = context;
        this.hadoop = hadoop;
        this.settings = settings;
        this.storages = inputs.storages();
        this.ownTempFolder = resources.tempFolder.toString();
        String parent = staging != null ? staging : sharedPlace(output);
        this.folder =
                inputs.control().withCleanUp(() -> createFolderIn(parent), made -> SharedFiles.remove(made, storages));
        if (!context.isLocal()) {
            Option<String> page = context.sc().uiWebUrl();
            resources.notices.accept(
                    "Spark application " + context.sc().applicationId() + (page.isDefined() ? ": " + page.get() : ""));
        }
    }

    /** With no file system of the cluster's own, the one place that executors must be able to write to is the output's. */
    private String sharedPlace(Destination output) {
        String tempFolder = HadoopStorage.uriOf(Path.of(ownTempFolder));
        if (context.isLocal()) {
            return tempFolder;
        }
        if (!HadoopStorage.isLocal(FileSystem.getDefaultUri(hadoop).toString())) {
            // A relative path is in the user's home.
            return Entry.child(context.getConf().get("spark.yarn.stagingDir", ""), ".sparkStaging");
        }
        try {
            return output.isStaged()
                    ? Entry.sibling(storages.of(output.name()).realPath(output.name()), "")
                    : tempFolder;
        } catch (IOException e) {
            throw IoErrors.writing(output.name(), e);
        }
    }

    private String createFolderIn(String parent) {
        try {
            return SharedFiles.createPrivateFolder(Entry.child(parent, ".tenon-" + UUID.randomUUID()), hadoop);
        } catch (IOException | IllegalArgumentException e) {
            String reason = e instanceof IOException failure ? IoErrors.reasonOf(failure) : e.getMessage();
            throw new DataException(
                    parent,
                    0,
                    "cannot hold the files of Spark's tasks: " + reason + ". Choose a folder with -D "
                            + STAGING_PROPERTY + "=PATH",
                    e);
        }
    }

    @Override
    public String folder() {
        return folder;
    }

    /** If the shared folder is a local one, every machine is taken to mount the same folders, as Spark takes them to. */
    @Override
    public @Nullable String pathForTasks(String path) throws IOException {
        if (storages.hasOwnClient(path)) {
            return null;
        }
        String realPath = storages.of(path).realPath(path);
        if (context.isLocal() || !HadoopStorage.isLocal(realPath)) {
            return realPath;
        }
        return HadoopStorage.isLocal(folder) && !isCopyOfAPipe(path) ? realPath : null;
    }

    private static boolean isCopyOfAPipe(String path) {
        return Entry.nameOf(path).startsWith(".tenon-") && new File(path).isFile();
    }

    @Override
    public List<String> hostsOf(String path, long offset, long lengthBytes) {
        return context.isLocal() || HadoopStorage.isLocal(path)
                ? List.of()
                : SharedFiles.hostsOf(path, offset, lengthBytes, hadoop);
    }

    @Override
    public RunningJob submit(Submission submission) {
        return new SparkJob(context, submission, settings, storages, context.isLocal() ? ownTempFolder : null);
    }
}
