/** Coroutines and structured concurrency: tasks, dispatchers, jobs and channels. */
module dev.costep {
  requires static org.jspecify;

  exports dev.costep;
  exports dev.costep.channel;
  exports dev.costep.spi;
  exports dev.costep.sync;
}
