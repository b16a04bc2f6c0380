package dev.costep.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.costep.ContinuationTask;
import dev.costep.Coroutines;
import dev.costep.Dispatchers;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;

/** A library under test, and the classes that hold its workloads. */
public enum Peer {
  COSTEP(
      "Costep",
      "costep.CallsTasks",
      "costep.JobsTasks",
      "costep.ChannelsTasks",
      "costep.FlowsTasks",
      "costep.Hosts"),
  STEPS("Costep @Step", "costep.Steps"),
  KOTLIN(
      "Kotlin",
      "kotlinx.CallsKt",
      "kotlinx.JobsKt",
      "kotlinx.ChannelsKt",
      "kotlinx.FlowsKt",
      "kotlinx.HostsKt"),
  VIRTUAL("Virtual threads", "peers.VirtualThreads"),
  JOX("Jox", "peers.Jox"),
  REACTOR("Reactor", "peers.Reactor");

  final String title;

  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> holders;

  Peer(String title, String... holders) {
    this.title = title;
    this.holders = List.of(holders);
  }

  /** Empty if this peer has no such workload. */
  Optional<IntToLongFunction> workload(Row row) {
    return holders.stream()
        .flatMap(holder -> Stream.of(load(holder).getMethods()))
        .filter(method -> method.getName().equals(row.name()))
        .findFirst()
        .map(method -> size -> run(method, row, size));
  }

  /** The class whose main method prints one coroutine's result. */
  String startUpClass() {
    return Peer.class.getPackageName() + (this == KOTLIN ? ".kotlinx.HelloKt" : ".costep.Hello");
  }

  private static long run(Method method, Row row, int size) {
    try {
      Object result = method.invoke(null, size);
      if (result instanceof ContinuationTask<?> task) {
        result =
            row.onPool()
                ? Dispatchers.cpu().async(task).toFuture().join()
                : Coroutines.runBlocking(task);
      }
      return (Long) requireNonNull(result);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(method + " failed", e);
    }
  }

  private static Class<?> load(String holder) {
    try {
      return Class.forName(Peer.class.getPackageName() + "." + holder);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
