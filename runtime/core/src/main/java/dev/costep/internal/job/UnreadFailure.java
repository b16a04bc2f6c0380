package dev.costep.internal.job;

import java.lang.ref.Cleaner;
import org.jspecify.annotations.Nullable;

/** Reports the failure of an async job if its scope ends, or it is collected, before it is read. */
final class UnreadFailure implements Runnable {
  private static final Cleaner CLEANER = Cleaner.create();

  private final Throwable failure;
  private final Settings settings;

  // Guarded by this.
  private boolean settled;
  private @Nullable Handler onScopeEnd;
  private Cleaner.@Nullable Cleanable onCollection;

  UnreadFailure(Throwable failure, Settings settings) {
    this.failure = failure;
    this.settings = settings;
  }

  void watch(JobNode failed, @Nullable JobNode scope) {
    synchronized (this) {
      if (settled) {
        return;
      }
      onCollection = CLEANER.register(failed, this);
      if (scope == null) {
        return;
      }
      onScopeEnd =
          new Handler(scope, Handler.Moment.COMPLETION) {
            @Override
            protected void run() {
              UnreadFailure.this.run();
            }
          };
      if (onScopeEnd.register()) {
        return;
      }
    }
    run();
  }

  @Override
  public void run() {
    if (dismiss()) {
      settings.report(failure);
    }
  }

  /** Stops watching. True the first time. */
  synchronized boolean dismiss() {
    if (settled) {
      return false;
    }
    settled = true;
    if (onScopeEnd != null) {
      onScopeEnd.dispose();
    }
    if (onCollection != null) {
      onCollection.clean();
    }
    return true;
  }
}
