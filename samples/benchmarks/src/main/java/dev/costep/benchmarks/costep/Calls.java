package dev.costep.benchmarks.costep;

import static dev.costep.Coroutines.async;
import static dev.costep.Coroutines.yieldNow;

import dev.costep.Deferred;
import dev.costep.Suspend;
import dev.costep.SuspendSupplier;

/** The cost of calling, suspending and resuming methods. */
public final class Calls {
  private int offset;

  private Calls() {}

  @Suspend
  public static long call(int n) {
    long sum = 0;
    for (int i = 0; i < n; i++) {
      sum += outer(i);
    }
    return sum;
  }

  @Suspend
  private static int outer(int i) {
    return middle(i) + 1;
  }

  @Suspend
  private static int middle(int i) {
    return inner(i) + 1;
  }

  @Suspend
  private static int inner(int i) {
    if (i == 0) {
      yieldNow();
    }
    return i - 2;
  }

  @Suspend
  public static long yieldDeep(int n) {
    Deferred<Long> even = async(() -> descendAtEach(0, n));
    Deferred<Long> odd = async(() -> descendAtEach(1, n));
    return even.await() + odd.await();
  }

  @Suspend
  private static long descendAtEach(int first, int n) {
    long sum = 0;
    for (int i = first; i < n; i += 2) {
      sum += i + descend(9, false) - 9;
    }
    return sum;
  }

  @Suspend
  private static int descend(int depth, boolean fail) {
    if (depth > 0) {
      return descend(depth - 1, fail) + 1;
    }
    yieldNow();
    if (fail) {
      throw new IllegalArgumentException("planned");
    }
    return 0;
  }

  @Suspend
  public static long failure(int n) {
    long sum = 0;
    for (int i = 0; i < n; i++) {
      try {
        descend(9, true);
      } catch (IllegalArgumentException e) {
        sum += i;
      }
    }
    return sum;
  }

  interface Source {
    @Suspend
    int at(int i);
  }

  static final class First implements Source {
    @Suspend
    @Override
    public int at(int i) {
      return inner(i) + 2;
    }
  }

  static final class Second implements Source {
    @Suspend
    @Override
    public int at(int i) {
      return inner(i + 1) + 1;
    }
  }

  static final class Third implements Source {
    @Suspend
    @Override
    public int at(int i) {
      return inner(i + 2);
    }
  }

  static final class Fourth implements Source {
    @Suspend
    @Override
    public int at(int i) {
      return inner(i + 3) - 1;
    }
  }

  @Suspend
  public static long interfaceCall(int n) {
    Source[] sources = {new First(), new Second(), new Third(), new Fourth()};
    long sum = 0;
    for (int i = 0; i < n; i++) {
      sum += sources[i & 3].at(i);
    }
    return sum;
  }

  @Suspend
  public static long privateCall(int n) {
    Calls owner = new Calls();
    long sum = 0;
    for (int i = 0; i < n; i++) {
      sum += owner.shifted(i) - owner.offset();
    }
    return sum;
  }

  @Suspend
  private int shifted(int i) {
    offset++;
    return inner(i) + 2 + offset;
  }

  private int offset() {
    return offset;
  }

  @Suspend
  public static long lambdaCall(int n) {
    long sum = 0;
    for (int i = 0; i < n; i++) {
      int index = i;
      sum += twice(() -> inner(index) + 2) / 2;
    }
    return sum;
  }

  @Suspend
  private static long twice(SuspendSupplier<Integer, RuntimeException> supplier) {
    return supplier.get() + (long) supplier.get();
  }

  @Suspend
  public static long tryFinally(int n) {
    long sum = 0;
    for (int i = 0; i < n; i++) {
      try {
        yieldNow();
      } finally {
        sum += i;
      }
    }
    return sum;
  }

  @Suspend
  public static long manyLocals(int n) {
    int[] seeds = new int[50];
    long sum = 0;
    for (int i = 0; i < n; i++) {
      seeds[7] = i;
      sum += sumAfterYield(seeds);
    }
    return sum;
  }

  @Suspend
  private static int sumAfterYield(int[] seeds) {
    int v0 = seeds[0];
    int v1 = seeds[1];
    int v2 = seeds[2];
    int v3 = seeds[3];
    int v4 = seeds[4];
    int v5 = seeds[5];
    int v6 = seeds[6];
    int v7 = seeds[7];
    int v8 = seeds[8];
    int v9 = seeds[9];
    int v10 = seeds[10];
    int v11 = seeds[11];
    int v12 = seeds[12];
    int v13 = seeds[13];
    int v14 = seeds[14];
    int v15 = seeds[15];
    int v16 = seeds[16];
    int v17 = seeds[17];
    int v18 = seeds[18];
    int v19 = seeds[19];
    int v20 = seeds[20];
    int v21 = seeds[21];
    int v22 = seeds[22];
    int v23 = seeds[23];
    int v24 = seeds[24];
    int v25 = seeds[25];
    int v26 = seeds[26];
    int v27 = seeds[27];
    int v28 = seeds[28];
    int v29 = seeds[29];
    int v30 = seeds[30];
    int v31 = seeds[31];
    int v32 = seeds[32];
    int v33 = seeds[33];
    int v34 = seeds[34];
    int v35 = seeds[35];
    int v36 = seeds[36];
    int v37 = seeds[37];
    int v38 = seeds[38];
    int v39 = seeds[39];
    int v40 = seeds[40];
    int v41 = seeds[41];
    int v42 = seeds[42];
    int v43 = seeds[43];
    int v44 = seeds[44];
    int v45 = seeds[45];
    int v46 = seeds[46];
    int v47 = seeds[47];
    int v48 = seeds[48];
    int v49 = seeds[49];
    yieldNow();
    return v0 + v1 + v2 + v3 + v4 + v5 + v6 + v7 + v8 + v9 + v10 + v11 + v12 + v13 + v14 + v15 + v16
        + v17 + v18 + v19 + v20 + v21 + v22 + v23 + v24 + v25 + v26 + v27 + v28 + v29 + v30 + v31
        + v32 + v33 + v34 + v35 + v36 + v37 + v38 + v39 + v40 + v41 + v42 + v43 + v44 + v45 + v46
        + v47 + v48 + v49;
  }
}
