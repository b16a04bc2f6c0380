package dev.costep.jobs;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.blocking;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.withContext;
import static dev.costep.Coroutines.yieldNow;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import dev.costep.Context;
import dev.costep.Dispatchers;
import dev.costep.FixedDispatcher;
import dev.costep.Suspend;
import io.opentelemetry.api.baggage.Baggage;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanContext;
import io.opentelemetry.api.trace.SpanId;
import io.opentelemetry.api.trace.TraceFlags;
import io.opentelemetry.api.trace.TraceId;
import io.opentelemetry.api.trace.TraceState;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

final class ContextValuesTest extends Scenario {
  private static final ThreadLocal<String> USER = new ThreadLocal<>();

  private Context logged(String name) {
    return Context.binding(() -> {
      log.add("+" + name);
      return () -> log.add("-" + name);
    });
  }

  @Test
  void theOuterBindingIsEnteredFirstAndClosedLast() {
    run(ContextValuesTestTasks.nesting(this));
  }

  @Suspend
  void nesting() throws Exception {
    withContext(logged("outer"), () -> withContext(logged("inner"), () -> delay(1)));
    assertThat(log)
        .containsExactly(
            "+outer", "+inner", "-inner", "-outer", "+outer", "+inner", "-inner", "-outer")
        .inOrder();
  }

  @Test
  void aBindingThatThrowsFailsItsBlockAndUnwindsTheOthers() {
    run(ContextValuesTestTasks.brokenBinding(this));
  }

  @Suspend
  void brokenBinding() throws Exception {
    var thrown = new IllegalStateException("no context");
    Context broken =
        logged("outer")
            .plus(
                Context.binding(() -> {
                  throw thrown;
                }));
    assertThat(thrownBy(() -> withContext(broken, () -> log.add("ran")))).isSameInstanceAs(thrown);
    assertThat(log).containsExactly("+outer", "-outer").inOrder();
  }

  /** Calls {@code look} after every kind of move between threads. */
  @Suspend
  private static void travel(Runnable look) {
    look.run();
    yieldNow();
    look.run();
    delay(1);
    look.run();
    withContext(Dispatchers.cpu(), () -> look.run());
    blocking(() -> look.run());
    launch(Dispatchers.io(), () -> look.run()).join();
    look.run();
  }

  /** Sends 40 requests round one pool at once. A bystander there must see none of their values. */
  @Suspend
  private static void serve(
      IntFunction<Context> contextOf, IntFunction<Runnable> lookOf, Runnable bystander) {
    var pool = new FixedDispatcher(2);
    try {
      withContext(
          pool,
          () -> {
            for (int request = 1; request <= 40; request++) {
              Runnable look = lookOf.apply(request);
              launch(contextOf.apply(request), () -> travel(look));
              launch(() -> travel(bystander));
            }
          });
    } finally {
      pool.close();
    }
  }

  @Test
  void aThreadLocalFollowsItsCoroutine() {
    run(ContextValuesTestTasks.threadLocal(this));
  }

  @Suspend
  void threadLocal() throws Exception {
    serve(
        request -> Context.of(USER, "user" + request),
        request -> () -> assertThat(USER.get()).isEqualTo("user" + request),
        () -> assertThat(USER.get()).isNull());
  }

  @Test
  void logbackSeesEachRequestsOwnMdc() {
    run(ContextValuesTestTasks.mdc(this));
  }

  @Suspend
  void mdc() throws Exception {
    Logger logger = (Logger) LoggerFactory.getLogger(ContextValuesTest.class);
    Queue<List<String>> lines = new ConcurrentLinkedQueue<>();
    var appender =
        new AppenderBase<ILoggingEvent>() {
          @Override
          protected void append(ILoggingEvent event) {
            lines.add(
                List.of(
                    event.getFormattedMessage(),
                    event.getMDCPropertyMap().getOrDefault("request", "none")));
          }
        };
    appender.start();
    logger.setAdditive(false);
    logger.addAppender(appender);
    serve(
        request -> Context.binding(() -> MDC.putCloseable("request", "r" + request)),
        request -> () -> logger.info("r{}", request),
        () -> logger.info("none"));
    assertThat(lines).hasSize(2 * 40 * 7);
    lines.forEach(line -> assertThat(line.get(1)).isEqualTo(line.get(0)));
  }

  @Test
  void openTelemetrySeesEachRequestsOwnSpanAndBaggage() {
    run(ContextValuesTestTasks.tracing(this));
  }

  @Suspend
  @SuppressWarnings("MustBeClosedChecker") // The binding closes each scope.
  void tracing() throws Exception {
    serve(
        request -> Context.binding(traced(request)::makeCurrent),
        request ->
            () -> {
              assertThat(Span.current().getSpanContext().getSpanId())
                  .isEqualTo(SpanId.fromLong(request));
              assertThat(Baggage.current().getEntryValue("tenant")).isEqualTo("t" + request);
            },
        () ->
            assertThat(io.opentelemetry.context.Context.current())
                .isSameInstanceAs(io.opentelemetry.context.Context.root()));
  }

  private static io.opentelemetry.context.Context traced(int request) {
    SpanContext span =
        SpanContext.create(
            TraceId.fromLongs(1, request),
            SpanId.fromLong(request),
            TraceFlags.getSampled(),
            TraceState.getDefault());
    return io.opentelemetry.context.Context.root()
        .with(Span.wrap(span))
        .with(Baggage.builder().put("tenant", "t" + request).build());
  }
}
