package app.slidewise.platform.jobs;

import static app.slidewise.testing.Jobs.endless;
import static app.slidewise.testing.Jobs.patiently;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.slidewise.language.Message;
import app.slidewise.platform.players.Stores;
import app.slidewise.puzzle.board.BadInputException;
import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Preset;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.solver.large.RowByRow;
import app.slidewise.solver.search.Solution;
import app.slidewise.solver.search.Solver;
import app.slidewise.solver.tables.Tables;
import app.slidewise.testing.TestFolders;
import app.slidewise.testing.TestTables;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class JobRunnerTest {

    private static final Duration HOUR = Duration.ofHours(1);
    private static final Duration BEYOND_ANY_SLICE = Duration.ofSeconds(3);
    private static final SolveRequest EASY = SolveRequest.of(Preset.HARDEST_3X3.puzzle(), HOUR);
    private static final Tables TABLES = TestTables.SHARED;
    private static final JdbcClient SQL = migrated();

    private final SteppedClock clock = new SteppedClock();
    private final MeterRegistry registry = new SimpleMeterRegistry();
    private final List<LocalSolves> started = new ArrayList<>();
    private JobRunner jobs = newRunner();

    @AfterEach
    void shutDown() {
        started.forEach(LocalSolves::shutDown);
        SQL.sql("delete from best_routes").update();
    }

    @Test
    void anEasySolvePassesLongOnesAndIsThenCached() {
        List<SolveJob> hard = startEndless("crowd", 3);
        SolveJob easy = jobs.start("other", EASY);
        assertThat(easy.placeInQueue()).isEqualTo(1);

        clock.advance(BEYOND_ANY_SLICE);
        Solution solved = best(finished(easy));

        assertThat(solved.route().length()).isEqualTo(31);
        assertThat(hard).noneMatch(job -> now(job).state().finished());
        SolveJob again = jobs.start("crowd", EASY);
        assertThat(again.state()).isEqualTo(JobState.DONE);
        assertThat(best(again)).isSameAs(solved);
    }

    /** Whether or not its tables have come, the first route is no worse than the one with the fewest moves. */
    @Test
    void aSolveForSlidesStartsFromTheFewestMoves() {
        Puzzle puzzle = Preset.HARDEST_3X3.puzzle();
        Route fewestMoves = jobs.solveNow("someone", JobKind.ROUTE, EASY).route();

        SolveJob noTime = jobs.start(
                "someone", SolveRequest.of(puzzle, Duration.ofNanos(1)).in(Metric.SLIDES));

        assertThat(best(finished(noTime)).cost()).isLessThanOrEqualTo(fewestMoves.slideCount());
        assertThat(RowByRow.route(puzzle).slideCount()).isGreaterThan(fewestMoves.slideCount());
    }

    @Test
    void limitsRefuseUntilAJobEndsButNeverAnotherKind() {
        List<SolveJob> held = startEndless("first", 3);
        assertRefused("first", 429);
        startEndless("second", 2);
        assertRefused("third", 503);
        assertThat(registry.counter("slidewise.queue.refused").count()).isEqualTo(2);
        assertThat(jobs.solveNow("first", JobKind.HINT, EASY).cost()).isEqualTo(31);
        assertThat(jobs.<String>call("first", JobKind.DEAL, context -> "dealt")).isEqualTo("dealt");

        jobs.cancel(held.get(0).id());
        finished(held.get(0));

        assertThat(jobs.start("first", SolveRequest.of(endless(9), HOUR))
                        .state()
                        .finished())
                .isFalse();
    }

    @Test
    void shortWorkPassesLongWorkOfItsOwnKindWhichIsRunAgain() {
        AtomicInteger runs = new AtomicInteger();
        Work<String> endless = context -> {
            runs.incrementAndGet();
            return untilCancelled(context);
        };
        Job<String> first = jobs.submit("crowd", JobKind.REVIEW, endless);
        Job<String> second = jobs.submit("crowd", JobKind.REVIEW, endless);
        Job<String> quick = jobs.submit("other", JobKind.REVIEW, context -> "quick");

        patiently().until(() -> {
            clock.advance(BEYOND_ANY_SLICE);
            return quick.snapshot().state() == JobState.DONE
                    && second.snapshot().state() == JobState.QUEUED;
        });
        assertThat(first.snapshot().state()).isEqualTo(JobState.RUNNING);
        assertThat(second.snapshot().value())
                .as("the result of a preempted run")
                .isNull();

        int before = runs.get();
        first.cancel();
        patiently().until(() -> runs.get() > before);
    }

    @Test
    void anAbandonedSearchKeepsItsBestRouteAndFreesItsThread() {
        SolveJob job = jobs.start("client", SolveRequest.of(endless(1), HOUR));
        patiently().until(() -> now(job).progress() != null);
        letSecondsPass(59);
        assertThat(now(job).state()).isEqualTo(JobState.RUNNING);

        letSecondsPass(60);

        SolveJob stopped = finished(job);
        assertThat(stopped.state()).isEqualTo(JobState.CANCELLED);
        assertThat(job.puzzle().after(best(stopped).route()).solved()).isTrue();
        patiently()
                .until(() -> registry.get("slidewise.queue.running").gauges().stream()
                        .mapToDouble(Gauge::value)
                        .allMatch(running -> running == 0));
    }

    private void letSecondsPass(int seconds) {
        for (int second = 0; second < seconds; second++) {
            clock.advance(Duration.ofSeconds(1));
            started.get(0).stopAbandoned();
        }
    }

    @Test
    void searchingAgainNeverEndsWorseEvenAfterARestart() {
        SolveRequest hurried = SolveRequest.of(endless(1), Duration.ofNanos(1));
        Solution rough = best(finished(jobs.start("client", hurried)));
        SolveJob longer = jobs.start("client", hurried.within(HOUR));
        patiently().until(() -> best(now(longer)).cost() < rough.cost());
        jobs.cancel(longer.id());
        Solution good = best(finished(longer));

        jobs = newRunner();

        patiently()
                .untilAsserted(() -> assertThat(
                                jobs.bestKnown(endless(1), Metric.MOVES).map(Solution::route))
                        .contains(good.route()));
        assertThat(jobs.bestKnown(endless(1), Metric.SLIDES)).isEmpty();
        SolveJob again = finished(jobs.start("client", hurried));
        assertThat(again.state()).isEqualTo(JobState.DONE);
        assertThat(best(again).optimal()).isFalse();
        assertThat(best(again).cost()).isLessThanOrEqualTo(good.cost());
        assertThat(jobs.solveNow("client", JobKind.ROUTE, hurried).cost()).isLessThanOrEqualTo(good.cost());
    }

    @Test
    void aStoredRouteOnlyGetsShorterAndItsBoundOnlyRises() {
        BestRouteRows rows = new BestRouteRows(SQL, clock);
        Route shorter = Route.parse("LULU");
        rows.offer(EASY.puzzle(), Metric.MOVES, new BestRouteRows.Bounds(Route.parse("LULULU"), 2));
        rows.offer(EASY.puzzle(), Metric.MOVES, new BestRouteRows.Bounds(shorter, 0));
        assertThat(rows.find(EASY.puzzle(), Metric.MOVES)).contains(new BestRouteRows.Bounds(shorter, 2));

        rows.offer(EASY.puzzle(), Metric.MOVES, new BestRouteRows.Bounds(Route.parse("LULULU"), 4));
        rows.deleteOldest();
        assertThat(rows.find(EASY.puzzle(), Metric.MOVES)).contains(new BestRouteRows.Bounds(shorter, 4));
    }

    @Test
    void aFreshResultOutlivesOlderOnesHoweverOftenTheyAreRead() {
        FinishedSolves finished = new FinishedSolves(100L * FinishedSolves.bytesOf(EASY.puzzle(), null), HOUR, clock);
        List<SolveJob> all =
                Stream.generate(() -> SolveJob.fresh(EASY)).limit(300).toList();
        for (SolveJob job : all) {
            finished.add(job);
            assertThat(finished.find(job.id())).contains(job);
            finished.find(all.get(0).id());
        }

        assertThat(all).filteredOn(job -> finished.find(job.id()).isPresent()).isEqualTo(all.subList(200, 300));
        clock.advance(HOUR);
        assertThat(finished.find(all.get(299).id())).isEmpty();
    }

    @Test
    void otherWorkGivesItsResultOrItsComplaintAndHoldsNoPlaceAfterwards() {
        for (int round = 0; round < 4; round++) {
            assertThat(jobs.<String>call("client", JobKind.SCAN, context -> "result"))
                    .isEqualTo("result");
            assertThatThrownBy(() -> jobs.call("client", JobKind.SCAN, context -> {
                        throw new BadInputException(Message.verbatim("no good"));
                    }))
                    .hasMessage("no good");
        }
    }

    @Test
    void shutdownStopsRunningAndQueuedWork() {
        List<Job<String>> all = IntStream.range(0, 3)
                .mapToObj(number -> jobs.submit("client", JobKind.TRACE, JobRunnerTest::untilCancelled))
                .toList();
        assertThat(all.get(2).snapshot().state()).isEqualTo(JobState.QUEUED);

        started.get(0).shutDown();

        patiently().until(() -> all.stream().allMatch(job -> job.snapshot().state() == JobState.CANCELLED));
    }

    /** One thread, and five jobs of a kind, three of them for one address. */
    private JobRunner newRunner() {
        SolverSettings settings = new SolverSettings(1, 5, 3, HOUR, Duration.ofMinutes(1), HOUR, false);
        SolverMetrics metrics = new SolverMetrics(started.isEmpty() ? registry : new SimpleMeterRegistry());
        JobExecutor executor = new JobExecutor(new Solver(TABLES), settings, metrics, clock);
        BestRoutes routes = new BestRoutes(new BestRouteRows(SQL, clock), metrics);
        LocalSolves local = new LocalSolves(executor, routes, settings, metrics, clock);
        started.add(local);
        return new JobRunner(executor, local, local, routes);
    }

    private static JdbcClient migrated() {
        DataSource database = new DriverManagerDataSource(
                "jdbc:sqlite:" + TestFolders.newDataFolder().resolve("routes.db") + "?busy_timeout=60000");
        Stores.migrate(database, "latest");
        return JdbcClient.create(database);
    }

    private static String untilCancelled(Work.Context<String> context) {
        while (!context.cancelled()) {
            LockSupport.parkNanos(1_000_000);
        }
        return "stopped";
    }

    private void assertRefused(String client, int status) {
        assertThatThrownBy(() -> jobs.start(client, SolveRequest.of(endless(8), HOUR)))
                .isInstanceOfSatisfying(BusyException.class, refusal -> {
                    assertThat(refusal.getStatusCode().value()).isEqualTo(status);
                    assertThat(refusal.getHeaders().getFirst("Retry-After")).isEqualTo("5");
                });
    }

    private List<SolveJob> startEndless(String client, int count) {
        return IntStream.range(0, count)
                .mapToObj(seed -> jobs.start(client, SolveRequest.of(endless(seed), HOUR)))
                .toList();
    }

    private SolveJob now(SolveJob job) {
        return jobs.find(job.id()).orElseThrow();
    }

    private SolveJob finished(SolveJob job) {
        return patiently().until(() -> now(job), latest -> latest.state().finished());
    }

    private static Solution best(SolveJob job) {
        return Objects.requireNonNull(job.progress()).best();
    }
}
