package app.slidewise.web.lab;

import app.slidewise.puzzle.board.BadInputException;
import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.service.jobs.BusyException;
import app.slidewise.service.jobs.Job;
import app.slidewise.service.jobs.JobState;
import app.slidewise.solver.trace.Method;
import app.slidewise.web.site.limits.ClientAddress;
import app.slidewise.web.site.sse.EventStreams;
import app.slidewise.web.site.sse.StreamEvent;
import app.slidewise.web.site.view.BoardView;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

/** The lab's two pages. Serving one runs no search, so a crawler or a link preview costs nothing; its script asks. */
@Controller
class LabController {

    /** Short enough to follow by hand, and with a tie and a wrong turn in it. */
    private static final String FIRST_TO_STEP_THROUGH = "1 2 3/7 0 5/8 4 6";

    /** Deep enough for the searches to differ a thousandfold. */
    private static final String FIRST_TO_COMPARE = "7 2 4/5 0 6/8 3 1";

    /**
     * An event of a comparison's stream.
     *
     * @param problem why the searches did not all run, if they did not
     */
    record Update(
            int placeInQueue,
            List<ComparisonRow> standings,
            @Nullable String problem) {}

    private final Searches searches;
    private final EventStreams streams;

    LabController(Searches searches, EventStreams streams) {
        this.searches = searches;
        this.streams = streams;
    }

    @GetMapping("/lab")
    ModelAndView stepThrough(TraceRequest asked, @RequestParam(required = false) @Nullable List<String> compare) {
        return page("lab/trace", asked.board() == null ? asked.withBoard(FIRST_TO_STEP_THROUGH) : asked, compare);
    }

    @GetMapping("/lab/compare")
    ModelAndView compare(TraceRequest asked, @RequestParam(required = false) @Nullable List<String> compare) {
        return page("lab/compare", asked.board() == null ? asked.withBoard(FIRST_TO_COMPARE) : asked, compare);
    }

    /** The searches belong to the stream, and stop when it closes. */
    @GetMapping("/lab/compare/events")
    ResponseEntity<SseEmitter> events(
            TraceRequest asked,
            @RequestParam(required = false) @Nullable List<String> compare,
            HttpServletRequest request) {
        String client = ClientAddress.of(request);
        try {
            Job<List<ComparisonRow>> task = searches.compare(client, entrants(asked.read(), Pairing.parseAll(compare)));
            return streams.open(client, task::snapshot, LabController::event, task::cancel);
        } catch (BusyException busy) {
            return streams.only(new Update(0, List.of(), busy.advice()));
        } catch (BadInputException fault) {
            return streams.only(new Update(0, List.of(), fault.getMessage()));
        }
    }

    private static StreamEvent event(Job.Snapshot<List<ComparisonRow>> task) {
        boolean cutShort = task.state().finished() && task.state() != JobState.DONE;
        Update update = new Update(
                task.placeInQueue(),
                Objects.requireNonNullElse(task.value(), List.of()),
                cutShort ? "The comparison was cut short. Please run it again." : null);
        return new StreamEvent(update, task.state().finished());
    }

    /** On a fault the form comes back as it was filled in, as far as it could be read. */
    private static ModelAndView page(String template, TraceRequest asked, @Nullable List<String> compare) {
        ModelAndView page = new ModelAndView(template);
        Method method = TraceRequest.USUAL;
        List<Pairing> pairings = Pairing.USUAL;
        try {
            method = asked.method();
            pairings = Pairing.parseAll(compare);
            Exercise exercise = asked.read();
            Puzzle puzzle = exercise.puzzle();
            return page.addObject("form", new LabForm(puzzle.board().toString(), name(puzzle.goal()), method, pairings))
                    .addObject("exercise", exercise)
                    .addObject("entrants", entrants(exercise, pairings))
                    .addObject("start", new BoardView(puzzle))
                    .addObject("goal", new BoardView(puzzle.withBoard(puzzle.goal())));
        } catch (BadInputException fault) {
            page.setStatus(HttpStatus.BAD_REQUEST);
            String board = Objects.toString(asked.board(), "");
            return page.addObject("form", new LabForm(board, Objects.toString(asked.goal(), ""), method, pairings))
                    .addObject("fault", fault.getMessage());
        }
    }

    private static List<Exercise> entrants(Exercise exercise, List<Pairing> pairings) {
        return pairings.stream().map(exercise::by).toList();
    }

    private static String name(Board goal) {
        return NamedGoal.of(goal).map(NamedGoal::label).orElseGet(goal::toString);
    }
}
