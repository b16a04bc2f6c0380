package dev.costep.benchmarks.peers;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * The channel workloads on Jox. It is built for Java 21, so it is called through constant method
 * handles, which the JIT compiles as direct calls.
 */
public final class Jox {
  private static final MethodHandle CREATE;
  private static final MethodHandle SEND;
  private static final MethodHandle RECEIVE;

  static {
    try {
      Class<?> channel = Class.forName("com.softwaremill.jox.Channel");
      MethodHandles.Lookup lookup = MethodHandles.publicLookup();
      CREATE = lookup.unreflect(channel.getMethod("newBufferedChannel", int.class));
      SEND =
          lookup
              .unreflect(channel.getMethod("send", Object.class))
              .asType(MethodType.methodType(void.class, Object.class, Integer.class));
      RECEIVE =
          lookup
              .unreflect(channel.getMethod("receive"))
              .asType(MethodType.methodType(Integer.class, Object.class));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Jox is missing", e);
    }
  }

  private Jox() {}

  public static long rendezvous(int n) throws Throwable {
    return transfer(0, 1, n);
  }

  public static long rendezvousPool(int n) throws Throwable {
    return rendezvous(n);
  }

  public static long buffered(int n) throws Throwable {
    return transfer(64, 1, n);
  }

  public static long bufferedPool(int n) throws Throwable {
    return buffered(n);
  }

  public static long manyToMany(int n) throws Throwable {
    return transfer(64, 4, n);
  }

  private static long transfer(int capacity, int pairs, int n) throws Throwable {
    Object channel = CREATE.invoke(capacity);
    return Threads.transfer(n, pairs, value -> send(channel, value), () -> receive(channel));
  }

  private static void send(Object channel, Integer value) {
    try {
      SEND.invokeExact(channel, value);
    } catch (Throwable thrown) {
      throw new IllegalStateException(thrown);
    }
  }

  private static Integer receive(Object channel) {
    try {
      return (Integer) RECEIVE.invokeExact(channel);
    } catch (Throwable thrown) {
      throw new IllegalStateException(thrown);
    }
  }
}
