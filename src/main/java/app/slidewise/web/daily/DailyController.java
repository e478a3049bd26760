package app.slidewise.web.daily;

import app.slidewise.service.games.History;
import app.slidewise.service.jobs.BusyException;
import app.slidewise.service.jobs.SolverService;
import app.slidewise.solver.practice.DailyBoard;
import app.slidewise.solver.search.Solution;
import app.slidewise.web.site.view.Unfurl;
import java.time.Duration;
import java.time.Instant;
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
    private final SolverService solverService;

    DailyController(History history, SolverService solverService) {
        this.history = history;
        this.solverService = solverService;
    }

    /** The play page under the day's banner; once the board is solved, the result. */
    @GetMapping("/daily")
    ModelAndView today() {
        LocalDate today = DailyBoard.dayOf(Instant.now());
        Streak streak = Streak.read(today, history::begunOn);
        DailyView daily = new DailyView(streak, par(today, PAR_ON_ARRIVAL));
        Unfurl unfurl = Unfurl.of(
                "Daily board, " + daily.date(),
                "One 4×4 for everyone. How near to par can you get?",
                DailyBoard.on(today));
        String view = streak.on(today).isPresent() ? "daily/result" : "forward:/daily/play";
        return new ModelAndView(view, Map.of("daily", daily, "unfurl", unfurl));
    }

    @GetMapping("/daily/par")
    ModelAndView par() {
        Integer par = par(DailyBoard.dayOf(Instant.now()), PAR_WHEN_ASKED_AGAIN);
        return new ModelAndView("daily/banner :: par", Collections.singletonMap("par", par));
    }

    private @Nullable Integer par(LocalDate day, Duration timeLimit) {
        try {
            Solution solution = solverService.solveNow(DailyBoard.on(day), timeLimit);
            return solution.optimal() ? solution.route().length() : null;
        } catch (BusyException busy) {
            // The board can be played without it.
            return null;
        }
    }
}
