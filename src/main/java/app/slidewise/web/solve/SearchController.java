package app.slidewise.web.solve;

import app.slidewise.puzzle.board.BadInputException;
import app.slidewise.puzzle.board.Preset;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.notation.Link;
import app.slidewise.puzzle.notation.PuzzleReader;
import app.slidewise.service.jobs.SolveJob;
import app.slidewise.service.jobs.SolveJobs;
import app.slidewise.service.jobs.SolverSettings;
import app.slidewise.web.site.limits.ClientAddress;
import app.slidewise.web.site.sse.EventStreams;
import app.slidewise.web.site.sse.StreamEvent;
import app.slidewise.web.site.view.BoardView;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

/** The solve page and the fragments that htmx swaps into it. With scripts off, its forms reload the page instead. */
@Controller
@RequestMapping("/solve")
class SolvePage {

    private static final String GONE = "solve/job :: gone";

    private final SolveJobs jobs;
    private final SolverSettings settings;
    private final EventStreams streams;

    SolvePage(SolveJobs jobs, SolverSettings settings, EventStreams streams) {
        this.jobs = jobs;
        this.settings = settings;
        this.streams = streams;
    }

    @GetMapping
    String page(Setup setup, @RequestParam(name = "job", required = false) @Nullable String id, Model model) {
        Optional<SolveJob> job = Optional.ofNullable(id).flatMap(jobs::find);
        Puzzle puzzle = job.map(SolveJob::puzzle).orElseGet(setup::puzzle);
        model.addAttribute("status", job.map(JobStatus::new).orElse(null))
                .addAttribute("puzzle", puzzle)
                .addAttribute("verdict", new Verdict(puzzle))
                .addAttribute("start", new BoardView(puzzle))
                .addAttribute("target", new BoardView(puzzle.withBoard(puzzle.goal())))
                .addAttribute("presets", Preset.values())
                .addAttribute("timeLimits", timeLimitsInSeconds())
                .addAttribute("usualTimeLimit", settings.timeLimit(null).toSeconds());
        return "solve/page";
    }

    @GetMapping("/verdict")
    ModelAndView verdict(Setup setup) {
        return new ModelAndView("solve/verdict :: verdict", "verdict", new Verdict(setup.puzzle()));
    }

    @PostMapping("/jobs")
    ModelAndView start(
            @RequestParam String board,
            @RequestParam(required = false) @Nullable String goal,
            @RequestParam(required = false) @Nullable Double seconds,
            HttpServletRequest request) {
        Puzzle puzzle = PuzzleReader.puzzle(board, goal);
        if (!puzzle.solvable()) {
            throw new BadInputException("this board cannot reach its goal, so there is nothing to search for");
        }
        return show(Optional.of(jobs.start(ClientAddress.of(request), puzzle, settings.timeLimit(seconds))), request);
    }

    @GetMapping("/jobs/{id}")
    ModelAndView rejoin(@PathVariable String id, HttpServletRequest request) {
        return show(jobs.find(id), request);
    }

    @PostMapping("/jobs/{id}/stop")
    ModelAndView stop(@PathVariable String id, HttpServletRequest request) {
        return show(jobs.cancel(id), request);
    }

    @GetMapping("/jobs/{id}/events")
    ResponseEntity<SseEmitter> events(@PathVariable String id, HttpServletRequest request) {
        return streams.open(ClientAddress.of(request), () -> jobs.find(id), SolvePage::event, () -> {});
    }

    private static StreamEvent event(Optional<SolveJob> found) {
        return new StreamEvent(
                fragment("status", found),
                found.map(job -> job.state().finished()).orElse(true));
    }

    private static ModelAndView show(Optional<SolveJob> found, HttpServletRequest request) {
        if (request.getHeader("HX-Request") != null) {
            return fragment("job", found);
        }
        return new ModelAndView("redirect:/solve"
                + found.map(job -> "?" + Link.query(job.puzzle()) + "&job=" + job.id())
                        .orElse(""));
    }

    private static ModelAndView fragment(String name, Optional<SolveJob> found) {
        return found.map(job -> new ModelAndView("solve/job :: " + name, Map.of("status", new JobStatus(job))))
                .orElseGet(() -> new ModelAndView(GONE));
    }

    private List<Long> timeLimitsInSeconds() {
        Duration longest = settings.longestTimeLimit();
        return Stream.of(2L, 10L, 60L, 600L, longest.toSeconds())
                .filter(seconds -> seconds <= longest.toSeconds())
                .distinct()
                .toList();
    }
}
