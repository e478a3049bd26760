package app.slidewise.solver.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MemoryPoolTest {

    @Test
    void neverLendsMoreThanItHasAndLendsAgainWhatComesBack() {
        MemoryPool pool = new MemoryPool(1024);
        List<MemoryPool.Loan> loans =
                Stream.generate(() -> pool.borrow(400)).limit(20).toList();
        long[] taken = loans.stream().mapToLong(MemoryPool.Loan::bytes).toArray();

        assertThat(taken).startsWith(400, 400, 168).endsWith(0);
        assertThat(LongStream.of(taken).sum()).isLessThanOrEqualTo(1024);
        loans.forEach(MemoryPool.Loan::close);
        assertThat(pool.borrow(2000).bytes()).isEqualTo(768);
    }
}
