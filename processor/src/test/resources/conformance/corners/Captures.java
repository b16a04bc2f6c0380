// A lambda keeps the value that a variable had when the lambda was made, wherever that was.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.io.*;
import java.util.*;
import java.util.function.*;

class Captures {
  int field = 1;

  @Suspend static void parameters(int kept, int changed) {
    changed += w(1);
    int copy = changed;
    IntSupplier s = () -> kept + copy;
    pause();
    see(s.getAsInt());
  }

  @Suspend void own(List<IntSupplier> made) {
    for (int i = 0; i < 2; i++) {
      int blank;
      if (w(i) == 0) blank = 10; else blank = 20;
      Object o = later(i);
      if (o instanceof Integer n && made.add(() -> n + blank + field) && w(true)) made.add(() -> n);
      int turn = i;
      for (IntSupplier s = () -> turn; made.size() < 3; made.add(() -> turn + s.getAsInt())) pause();
      while (made.add(() -> blank) && w(false)) {}
      try { io(w(true)); } catch (IOException e) { made.add(() -> e.getMessage().length()); }
      try (var r = new Resource(w(i))) { made.add(() -> r == null ? 0 : blank); } catch (IOException e) { see(e); }
      switch (w(i)) { case 0: int inCase = w(3); made.add(() -> inCase); break; default: made.add(() -> -turn); }
      made.add(switch (w(i)) { case 0 -> { int inArm = w(4); yield () -> inArm; } default -> () -> blank; });
      if (i == 1) { int inner; inner = turn; made.add(() -> inner + blank); }
    }
    field++;
  }

  @Suspend static void run() {
    parameters(1, 2);
    List<IntSupplier> made = new ArrayList<>();
    new Captures().own(made);
    for (IntSupplier each : made) see(w(each.getAsInt()));
    int outer = w(1);
    SuspendFunction<Integer, SuspendSupplier<Supplier<Integer>, RuntimeException>, RuntimeException> nested = a -> {
      int b = w(a + outer);
      return () -> { int c = w(b); class Sum { int of() { return a + b + c + outer; } } return () -> new Sum().of(); };
    };
    see(nested.apply(2).get().get());
    var maker = new Object() {
      int own = 5;
      SuspendSupplier<Integer, RuntimeException> make(int n) { return () -> w(own++ + n + outer); }
    };
    see(maker.make(1).get() + maker.make(1).get());
    Supplier<Runnable> constant = () -> () -> {};
    see(constant.get() == later(constant).get());
  }
}
