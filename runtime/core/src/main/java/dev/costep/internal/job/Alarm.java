package dev.costep.internal.job;

/** A timer that acts by itself, with no coroutine waiting for it. */
public abstract class Alarm extends Timer {
  @SuppressWarnings("NullAway") // The job is used only to wake a coroutine.
  protected Alarm() {
    super(null);
  }

  @Override
  public abstract void expire();

  @Override
  public final void run(Worker worker) {
    expire();
  }
}
