/** Coroutines and structured concurrency: tasks, dispatchers, jobs and channels. */
@SuppressWarnings("module") // The flows and the test kit are built later.
module dev.costep {
  requires static jdk.compiler;
  requires static jdk.jfr;
  requires static org.jspecify;

  exports dev.costep;
  exports dev.costep.channel;
  exports dev.costep.io;
  exports dev.costep.spi;
  exports dev.costep.sync;
  exports dev.costep.internal.dispatch to
      dev.costep.test;
  exports dev.costep.internal.flow to
      dev.costep.flow;
}
