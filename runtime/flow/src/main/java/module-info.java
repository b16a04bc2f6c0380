/** Flows: streams whose producers and operators may suspend. */
module dev.costep.flow {
  requires transitive dev.costep;
  requires static org.jspecify;

  exports dev.costep.flow;
}
