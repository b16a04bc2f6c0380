package dev.costep.samples.queue;

import static com.google.common.truth.Truth.assertThat;

import dev.costep.Suspend;
import dev.costep.test.CoroutineTest;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BankTest {
  @Test
  void theFormulaGivesTheKnownWaits() {
    assertThat(new Bank(1, 2, 1).predict()).isWithin(1e-12).of(0.5);
    assertThat(new Bank(2, 1, 3).predict()).isWithin(1e-12).of(4.0 / 9);
  }

  @ParameterizedTest
  @CsvSource({"1, 2, 1", "2, 1, 3", "7, 1, 10"})
  @CoroutineTest
  @Suspend
  void theSimulationMatchesTheFormula(double arrivals, double services, int tellers) {
    Bank bank = new Bank(arrivals, services, tellers);
    assertThat(bank.simulate(500_000, new SplittableRandom(1)))
        .isWithin(0.05 * bank.predict())
        .of(bank.predict());
  }
}
