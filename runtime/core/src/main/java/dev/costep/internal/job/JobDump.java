package dev.costep.internal.job;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Prints a job tree in space linear in its size, with identical siblings folded. */
final class JobDump {
  /** Below this depth a line gives its depth as a number, or a chain would print a triangle. */
  private static final int DEEPEST_INDENT = 24;

  /** The innermost line is often in a library, so some callers are shown too. */
  private static final int MOST_FRAMES = 8;

  /** Stands between the frames in a label until its indent is known. */
  private static final String CALLER = "\0";

  /** A distinct subtree. Compared by identity, once interned by label and children. */
  private static final class Shape {
    final String label;
    final Map<Shape, Integer> children;

    Shape(String label, Map<Shape, Integer> children) {
      this.label = label;
      this.children = children;
    }
  }

  private record Line(Shape shape, int count, int depth) {}

  private JobDump() {}

  static String of(JobNode root) {
    StringBuilder text = new StringBuilder();
    Deque<Line> pending = new ArrayDeque<>();
    pending.push(new Line(shapeOf(root), 1, 0));
    while (!pending.isEmpty()) {
      Line line = pending.pop();
      String indent = "  ".repeat(Math.min(line.depth, DEEPEST_INDENT));
      text.append(indent);
      if (line.depth > DEEPEST_INDENT) {
        text.append('[').append(line.depth).append("] ");
      }
      if (line.count > 1) {
        text.append(line.count).append(" x ");
      }
      text.append(line.shape.label.replace(CALLER, "\n" + indent + "      from ")).append('\n');
      List<Line> below = new ArrayList<>();
      line.shape.children.forEach(
          (shape, count) -> below.add(new Line(shape, count, line.depth + 1)));
      for (int i = below.size() - 1; i >= 0; i--) {
        pending.push(below.get(i));
      }
    }
    return text.toString();
  }

  private static Shape shapeOf(JobNode root) {
    // Breadth first, so the children of job i are those from firstChild[i] to firstChild[i + 1].
    List<JobNode> jobs = new ArrayList<>(List.of(root));
    List<Integer> firstChild = new ArrayList<>();
    for (int i = 0; i < jobs.size(); i++) {
      firstChild.add(jobs.size());
      jobs.addAll(jobs.get(i).incompleteChildren());
    }
    firstChild.add(jobs.size());

    Map<List<Object>, Shape> known = new HashMap<>();
    Shape[] shapes = new Shape[jobs.size()];
    for (int i = shapes.length - 1; i >= 0; i--) {
      Map<Shape, Integer> children = new LinkedHashMap<>();
      for (int child = firstChild.get(i); child < firstChild.get(i + 1); child++) {
        children.merge(shapes[child], 1, Integer::sum);
      }
      String label = label(jobs.get(i)) + whereItWaits(jobs.get(i));
      shapes[i] =
          known.computeIfAbsent(List.of(label, children), key -> new Shape(label, children));
    }
    return shapes[0];
  }

  static String label(JobNode job) {
    String kind =
        job instanceof ScopeJob ? "scope" : job instanceof Coroutine ? "coroutine" : "job";
    String name = job.settings.name == null ? "" : " \"" + job.settings.name + "\"";
    return kind + name + " (" + JobState.describe(job.state()) + ")";
  }

  private static String whereItWaits(JobNode job) {
    if (job instanceof BodyJob body && body.coroutine().scope == job) {
      List<StackTraceElement> lines = Worker.locationsOf(body.coroutine(), MOST_FRAMES);
      if (!lines.isEmpty()) {
        return lines.stream().map(Object::toString).collect(joining(CALLER, " at ", ""));
      }
    }
    return "";
  }
}
