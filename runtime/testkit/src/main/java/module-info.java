/** Tests of coroutines with JUnit 5, on virtual time. */
module dev.costep.test {
  requires static org.jspecify;
  requires transitive dev.costep;
  requires transitive dev.costep.flow;
  requires transitive org.junit.jupiter.api;

  exports dev.costep.test;

  opens dev.costep.test to
      org.junit.platform.commons;
}
