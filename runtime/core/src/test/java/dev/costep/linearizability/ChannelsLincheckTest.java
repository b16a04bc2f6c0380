package dev.costep.linearizability;

import dev.costep.channel.Channel;
import dev.costep.channel.ChannelTasks;
import dev.costep.channel.Select.Clause;
import dev.costep.channel.SelectTasks;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Tag("model-check")
@Timeout(1800) // Lincheck finds hangs itself, and is ten times slower on a busy machine.
public class ChannelsLincheckTest {
  /** Channels 0 to 3, one of each kind. A select's clauses read "r0/s1": receive 0, send 1. */
  public static final class Channels {
    private final List<Channel<Integer>> channels =
        List.of(
            Channel.rendezvous(), Channel.buffered(1), Channel.conflated(), Channel.dropLatest(1));
    private final Waiting[] waits = new Waiting[Scenarios.WAITS];

    public void send(int number, int channel) {
      waits[number] = new Waiting(ChannelTasks.send(channels.get(channel), number));
    }

    public void receive(int number, int channel) {
      waits[number] = new Waiting(ChannelTasks.receiveOrNull(channels.get(channel)));
    }

    public void select(int number, String plan) {
      List<Clause<String, RuntimeException>> clauses = new ArrayList<>();
      for (String name : plan.split("/", -1)) {
        Channel<Integer> channel = channels.get(name.charAt(1) - '0');
        clauses.add(
            name.startsWith("s")
                ? channel.onSend(number, () -> name + "=null")
                : channel.onReceiveOrNull(element -> name + "=" + element));
      }
      waits[number] = new Waiting(SelectTasks.select(clauses));
    }

    public String giveUp(int number) {
      return waits[number].giveUp();
    }

    public boolean trySend(int element, int channel) {
      return channels.get(channel).trySend(element);
    }

    public Integer tryReceive(int channel) {
      return channels.get(channel).tryReceive();
    }

    public boolean close(int channel) {
      return channels.get(channel).close();
    }

    public void cancel(int channel) {
      channels.get(channel).cancel();
    }
  }

  @Test
  void channelsMatchTheModel() {
    scenarios(120)
        .add("receive 1 0, receive 2 0 | giveUp 1 | send 3 0")
        .add("trySend 1 1, send 2 1 | giveUp 2 | tryReceive 1, trySend 3 1")
        .add("| receive 1 0 | send 2 0, close 0")
        .add("send 1 0 | cancel 0 | receive 2 0")
        .add("trySend 1 2 | trySend 2 2, trySend 3 3 | tryReceive 2, trySend 4 3")
        .check();
  }

  @Test
  void selectMatchesTheModel() {
    scenarios(120)
        .add("select 1 r0/r1 | trySend 2 0 | trySend 3 1")
        .add("| select 1 s0/r1 | select 2 s1/r0")
        .add("| select 1 r1/r2 | trySend 2 1, trySend 3 2")
        .add("select 1 s0/r0 | giveUp 1 | select 2 r0/s0")
        .check();
  }

  @Test
  @Tag("soak")
  void randomScenariosMatchTheModel() {
    Scenarios scenarios = scenarios(500);
    for (int channel = 0; channel < 4; channel++) {
      scenarios.addRandom(10, 3, operationsOn(channel));
    }
    List<String> mixed = new ArrayList<>(operationsOn(0));
    mixed.addAll(operationsOn(1));
    for (String plan : List.of("r0/r1", "r1/r0", "s0/s1", "s1/r0", "s0/r1", "s0/r0", "r1/s1")) {
      mixed.addAll(List.of("select # " + plan, "select # " + plan));
    }
    scenarios.addRandom(40, 3, mixed).check();
  }

  private static List<String> operationsOn(int channel) {
    return List.of(
            "send #",
            "send #",
            "send #",
            "receive #",
            "receive #",
            "receive #",
            "trySend #",
            "tryReceive",
            "close",
            "cancel")
        .stream()
        .map(operation -> operation + " " + channel)
        .toList();
  }

  private static Scenarios scenarios(int invocations) {
    return new Scenarios(
        Channels.class,
        ChannelsModel.class,
        "tryReceive 1, tryReceive 2, tryReceive 3",
        invocations);
  }
}
