package dev.costep.internal.flow;

import dev.costep.Suspend;
import dev.costep.internal.job.Settings;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import org.jspecify.annotations.Nullable;

/** The coroutine that collects a flow, which is the only one that may emit into it. */
@SuppressWarnings("DoNotCallSuggester")
public final class Owner {
  final Settings settings;

  /** Null once released. Other threads may see it late, but never as their own coroutine. */
  @Nullable Object coroutine;

  Owner(Object coroutine, Settings settings) {
    this.coroutine = coroutine;
    this.settings = settings;
  }

  /** The running coroutine, in its present context. Never waits. */
  @Suspend
  public static Owner current() {
    throw Carrier.plainCall();
  }

  /** Throws unless the caller is this coroutine, in that context, and active. Never waits. */
  @Suspend
  public void check() {
    throw Carrier.plainCall();
  }

  /** Makes every later check fail. */
  public void release() {
    coroutine = null;
  }

  void refuseUnlessAlike(Worker worker) {
    if (coroutine == null) {
      throw new IllegalStateException(
          "A flow's emitter was used after its producer had ended. To emit from elsewhere, use Flow.channelFlow, Flow.fromCallback or a MutableSharedFlow.");
    }
    if (coroutine != worker.identity()) {
      throw new IllegalStateException(
          "A flow's emitter was called from another coroutine than the one that collects the flow. To emit from several coroutines, use Flow.channelFlow.");
    }
    if (!settings.runsLike(worker.job().settings)) {
      throw new IllegalStateException(
          "A flow's emitter was called inside withContext, which would move the collector too. Emit outside it, or use flowOn(context).");
    }
  }
}
