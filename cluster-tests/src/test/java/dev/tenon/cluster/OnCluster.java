package dev.tenon.cluster;

import java.io.IOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.support.TypeBasedParameterResolver;

/** Gives a test a {@link Workspace} on the suite's one cluster. JUnit closes it after the test. */
final class OnCluster extends TypeBasedParameterResolver<Workspace> {
    private static final FutureTask<TestCluster> CLUSTER = new FutureTask<>(TestCluster::new);

    static {
        // The NameNode waits for a fork-join task as it starts. A thread of JUnit's would run other tests meanwhile.
        new Thread(CLUSTER, "cluster-start").start();
    }

    @Override
    public Workspace resolveParameter(ParameterContext parameter, ExtensionContext test) {
        String method = test.getRequiredTestMethod().getName();
        String name = test.getRequiredTestClass().getSimpleName() + "-" + method
                + (test.getDisplayName().startsWith(method) ? "" : "-" + test.getDisplayName());
        try {
            Workspace workspace = new Workspace(CLUSTER.get(), name);
            test.getStore(Namespace.GLOBAL).put(Workspace.class, workspace);
            return workspace;
        } catch (IOException | ExecutionException | InterruptedException e) {
            throw new ParameterResolutionException("the cluster cannot be used: " + e.getMessage(), e);
        }
    }
}
