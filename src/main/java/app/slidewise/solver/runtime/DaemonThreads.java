package app.slidewise.solver.runtime;

import java.util.concurrent.ThreadFactory;

/** The solver's background threads, which never keep the process alive. */
public final class DaemonThreads {

    private DaemonThreads() {}

    public static ThreadFactory named(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
