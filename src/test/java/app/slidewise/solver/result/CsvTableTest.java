package app.slidewise.solver.result;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CsvTableTest {

    @Test
    void quotesWhatNeedsItAndLeavesNullEmpty() {
        assertThat(CsvTable.row("a,b", "say \"hi\"", null, 3, true))
                .isEqualTo("\"a,b\",\"say \"\"hi\"\"\",,3,true\r\n");
    }

    @Test
    void aFormulaStaysTextAndANumberStaysANumber() {
        assertThat(CsvTable.row("=1+1", " +A1", "-A1", "@SUM(A1)", "\tx", -2, "a=b"))
                .isEqualTo("'=1+1,' +A1,'-A1,'@SUM(A1),'\tx,-2,a=b\r\n");
    }
}
