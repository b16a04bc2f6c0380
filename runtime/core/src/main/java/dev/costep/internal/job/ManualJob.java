package dev.costep.internal.job;

import static java.util.Objects.requireNonNull;

import dev.costep.CompletableDeferred;
import dev.costep.CompletableJob;
import dev.costep.Result;
import dev.costep.internal.Failure;
import dev.costep.internal.StackRoom;
import dev.costep.spi.Carrier;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A job with no body, which its owner completes or cancels. */
public abstract class ManualJob extends JobNode {
  private @Nullable List<Throwable> laterFailures;

  private ManualJob(Settings settings, int flags) {
    super(settings, flags | JobState.BODILESS);
  }

  public static Plain create(@Nullable JobNode parent, boolean supervisor) {
    return attached(new Plain(Settings.NONE, supervisor ? JobState.SUPERVISOR : 0), parent);
  }

  /** The supervisor of a long-lived scope. It is cancelled when the rest of a parent has ended. */
  public static Plain ofScope(@Nullable JobNode parent, Settings context) {
    return attached(
        new Plain(context.forReports(), JobState.SUPERVISOR | JobState.BACKGROUND), parent);
  }

  private static Plain attached(Plain job, @Nullable JobNode parent) {
    StackRoom.require();
    if (parent != null && !Completing.attach(job, parent)) {
      throw Completing.completedAlready(parent);
    }
    if (job.isCancelled()) {
      job.onCancelled();
    }
    return job;
  }

  final boolean completeWith(@Nullable Object result) {
    StackRoom.require();
    return Completing.endBodyUnless(this, result, JobState.BODY_DONE | JobState.CANCELLED);
  }

  public final boolean completeExceptionally(Throwable failure) {
    StackRoom.require();
    return Cancelling.failIfActive(
        this, Failure.of(requireNonNull(failure, "The failure is null")));
  }

  final void suppressOnCompletion(Throwable later) {
    int state = lock();
    try {
      if (laterFailures == null) {
        laterFailures = new ArrayList<>();
      }
      laterFailures.add(later);
    } finally {
      unlock(state);
    }
  }

  @Override
  final void onCancelled() {
    Completing.endBodyUnless(this, failure(), JobState.BODY_DONE);
  }

  /** The failure came from this job's owner, or from a child that has reported it. */
  @Override
  final void onUntakenFailure(Failure failure) {
    if (laterFailures != null) {
      laterFailures.forEach(failure::suppress);
    }
  }

  /** One with no result. */
  public static final class Plain extends ManualJob implements CompletableJob {
    private Plain(Settings settings, int flags) {
      super(settings, flags);
    }

    @Override
    public boolean complete() {
      return completeWith(null);
    }
  }

  /** One with a result. */
  public static final class WithResult<T extends @Nullable Object> extends ManualJob
      implements CompletableDeferred<T> {
    public WithResult() {
      super(Settings.NONE, 0);
    }

    @Override
    public boolean complete(T value) {
      return completeWith(value);
    }

    @Override
    public T await() {
      throw Carrier.plainCall();
    }

    @Override
    public Result<T> result() {
      return JobResults.result(this);
    }

    @Override
    public CompletableFuture<T> toFuture() {
      return JobResults.future(this);
    }
  }
}
