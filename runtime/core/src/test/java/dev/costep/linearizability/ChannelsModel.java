package dev.costep.linearizability;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What {@link ChannelsLincheckTest.Channels} must do, one operation at a time. A send or receive is
 * a select with one clause, and a sender's number is its element.
 */
public final class ChannelsModel {
  private static final int[] CAPACITY = {0, 1, 1, 1};
  private static final int DROP_OLDEST = 2;
  private static final int DROP_LATEST = 3;

  private record Call(int number, List<String> clauses, boolean isSelect) {}

  private static final class State {
    final Deque<Integer> buffer = new ArrayDeque<>();
    boolean closed;
    boolean cancelled;
  }

  private final List<State> channels = List.of(new State(), new State(), new State(), new State());
  private final List<Call> waiting = new ArrayList<>();
  private final Map<Integer, String> results = new HashMap<>();

  public void send(int number, int channel) {
    start(new Call(number, List.of("s" + channel), false));
  }

  public void receive(int number, int channel) {
    start(new Call(number, List.of("r" + channel), false));
  }

  public void select(int number, String clauses) {
    start(new Call(number, List.of(clauses.split("/", -1)), true));
  }

  public String giveUp(int number) {
    waiting.removeIf(call -> call.number == number);
    return results.getOrDefault(number, Waiting.NOTHING);
  }

  public boolean trySend(int element, int channel) {
    State state = channels.get(channel);
    if (state.closed) {
      return false;
    }
    Call receiver = firstWith("r" + channel);
    if (receiver != null) {
      end(receiver, "r" + channel, element);
    } else if (state.buffer.size() < CAPACITY[channel]) {
      state.buffer.add(element);
    } else if (channel == DROP_OLDEST) {
      state.buffer.remove();
      state.buffer.add(element);
    } else {
      return channel == DROP_LATEST;
    }
    return true;
  }

  public Integer tryReceive(int channel) {
    Deque<Integer> buffer = channels.get(channel).buffer;
    Call sender = firstWith("s" + channel);
    if (sender != null) {
      buffer.add(sender.number);
      end(sender, "s" + channel, null);
    }
    return buffer.poll();
  }

  public boolean close(int channel) {
    State state = channels.get(channel);
    boolean wasOpen = !state.closed;
    state.closed = true;
    for (Call receiver; (receiver = firstWith("r" + channel)) != null; ) {
      end(receiver, "r" + channel, null);
    }
    return wasOpen;
  }

  public void cancel(int channel) {
    State state = channels.get(channel);
    state.cancelled |= !state.closed || !state.buffer.isEmpty() || firstWith("s" + channel) != null;
    state.closed = true;
    state.buffer.clear();
    waiting.removeIf(
        call -> call.clauses.contains("s" + channel) || call.clauses.contains("r" + channel));
  }

  private void start(Call call) {
    for (String clause : call.clauses) {
      int channel = clause.charAt(1) - '0';
      State state = channels.get(channel);
      boolean sends = clause.startsWith("s");
      if (sends ? state.closed : state.cancelled) {
        return;
      }
      Integer element = sends ? null : tryReceive(channel);
      if (sends ? trySend(call.number, channel) : element != null || state.closed) {
        end(call, clause, element);
        return;
      }
    }
    waiting.add(call);
  }

  private Call firstWith(String clause) {
    return waiting.stream().filter(call -> call.clauses.contains(clause)).findFirst().orElse(null);
  }

  private void end(Call call, String clause, Integer element) {
    waiting.remove(call);
    results.put(call.number, (call.isSelect ? clause + "=" : "") + element);
  }
}
