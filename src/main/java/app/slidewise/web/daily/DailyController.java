package app.slidewise.web.daily;

import app.slidewise.service.games.History;
import app.slidewise.service.jobs.BusyException;
import app.slidewise.service.jobs.JobKind;
import app.slidewise.service.jobs.JobRunner;
import app.slidewise.service.jobs.SolveRequest;
import app.slidewise.solver.practice.DailyBoard;
import app.slidewise.solver.search.Solution;
import app.slidewise.web.site.limits.ClientAddress;
import app.slidewise.web.site.view.Unfurl;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
class DailyController {

    /** Ample once the tables are built. Until then the page comes without its par, and asks again. */
    private static final Duration PAR_ON_ARRIVAL = Duration.ofMillis(300);

    private static final Duration PAR_WHEN_ASKED_AGAIN = Duration.ofSeconds(2);

    private final History history;
    private final JobRunner jobs;
    private final Clock clock;

    DailyController(History history, JobRunner jobs, Clock clock) {
        this.history = history;
        this.jobs = jobs;
        this.clock = clock;
    }

    /** The play page under the day's banner; once the board is solved, the result. */
    @GetMapping("/daily")
    ModelAndView today(HttpServletRequest request) {
        LocalDate today = DailyBoard.dayOf(clock.instant());
        Streak streak = Streak.read(today, history::begunOn);
        DailyView daily = new DailyView(streak, par(today, PAR_ON_ARRIVAL, request));
        Unfurl unfurl = Unfurl.of(
                "Daily board, " + daily.date(),
                "One 4×4 for everyone. How near to par can you get?",
                DailyBoard.on(today));
        String view = streak.on(today).isPresent() ? "daily/result" : "forward:/daily/play";
        return new ModelAndView(view, Map.of("daily", daily, "unfurl", unfurl));
    }

    @GetMapping("/daily/par")
    ModelAndView par(HttpServletRequest request) {
        Integer par = par(DailyBoard.dayOf(clock.instant()), PAR_WHEN_ASKED_AGAIN, request);
        return new ModelAndView("daily/banner :: par", Collections.singletonMap("par", par));
    }

    private @Nullable Integer par(LocalDate day, Duration timeLimit, HttpServletRequest request) {
        try {
            Solution solution = jobs.solveNow(
                    ClientAddress.of(request), JobKind.ROUTE, SolveRequest.of(DailyBoard.on(day), timeLimit));
            return solution.optimal() ? solution.route().length() : null;
        } catch (BusyException busy) {
            // The board can be played without it.
            return null;
        }
    }
}
