package dev.costep.test;

import java.util.AbstractQueue;
import java.util.Comparator;
import java.util.Iterator;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Orders ready tasks by a rank that each draws as it becomes ready.
 *
 * <p>A fresh draw at every turn would hold a task back for n turns with a chance of 2<sup>-n</sup>.
 * With a lasting rank the chance is 1/n, so races that need a long delay are found too.
 */
final class SeededOrder extends AbstractQueue<Object> {
  /** Later arrivals rank this much worse, so that no task starves. */
  private static final double AGEING = 1e-5;

  private record Ranked(Object task, double rank) {}

  private final PriorityQueue<Ranked> ranked =
      new PriorityQueue<>(Comparator.comparingDouble(Ranked::rank));
  private final SplittableRandom random;
  private long turns;

  SeededOrder(long seed) {
    random = new SplittableRandom(seed);
  }

  @Override
  public boolean offer(Object task) {
    return ranked.add(new Ranked(task, random.nextDouble() + AGEING * (double) turns));
  }

  @Override
  public @Nullable Object poll() {
    turns++;
    return ranked.isEmpty() ? null : ranked.remove().task;
  }

  @Override
  public @Nullable Object peek() {
    return ranked.isEmpty() ? null : ranked.element().task;
  }

  @Override
  public int size() {
    return ranked.size();
  }

  @Override
  public Iterator<Object> iterator() {
    return ranked.stream().map(Ranked::task).iterator();
  }
}
