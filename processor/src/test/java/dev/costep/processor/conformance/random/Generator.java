package dev.costep.processor.conformance.random;

import dev.costep.processor.conformance.random.Scope.Variable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Fills templates at random with code that compiles.
 *
 * <p>In a template, {@code @a} is a name that is free there. A hole between backticks holds a type,
 * and becomes an expression of that type; or words, of which one is picked; or one of the commands
 * in {@link #fill}. What a command does to the scope lasts until the bracket around it closes.
 */
final class Generator {
  private static final Pattern TOKEN = Pattern.compile("`([^`]*)`|@([a-z])\\b|[({]|[)}]");
  private static final Pattern NAME = Pattern.compile("@([a-z])\\b");
  private static final Pattern NEEDS_THIS = Pattern.compile("\\b(this|super|ownTotal)\\b");
  private static final Pattern HAS_HANDLER = Pattern.compile("\\b(try|synchronized)\\b");

  /** Few, so that sibling scopes reuse them, and such as generated code might want for itself. */
  private static final List<String> NAMES =
      List.of(
          "a b c i x e t step carrier frame outcome self run value java dev Frame Carrier $ $1 été"
              .split(" "));

  /** A pattern's binding outlives its expression, so its name is never reused. */
  private static final String UNIQUE_LETTERS = "pq";

  private final SplittableRandom random;
  private Scope scope;
  private int nextName;

  Generator(SplittableRandom random, Scope scope) {
    this.random = random;
    this.scope = scope;
  }

  /** The holes share {@code size}, which is about the number of templates to use in all. */
  String expand(String template, int size, Map<String, String> types) {
    Map<String, String> bound = new HashMap<>(types);
    NAME.matcher(template)
        .results()
        .forEach(name -> bound.computeIfAbsent(name.group(1), this::freeName));
    long holes = TOKEN.matcher(template).results().filter(hole -> grows(hole.group(1))).count();
    Deque<Scope> outer = new ArrayDeque<>();
    StringBuilder code = new StringBuilder();
    Matcher token = TOKEN.matcher(template);
    while (token.find()) {
      String text = token.group();
      if (token.group(1) != null) {
        int share = (int) (random.nextDouble() * 2 * size / Math.max(1, holes) + 0.5);
        text = fill(token.group(1), Math.min(share, size), bound);
      } else if (token.group(2) != null) {
        text = bound.get(token.group(2));
      } else if (text.equals("(") || text.equals("{")) {
        outer.push(scope);
        scope = scope.copy();
      } else {
        scope = outer.pop();
      }
      token.appendReplacement(code, Matcher.quoteReplacement(text));
    }
    return token.appendTail(code).toString();
  }

  private static boolean grows(String hole) {
    return hole != null
        && (isType(hole) || List.of("body", "statement", "simple", "exit", "jump").contains(hole));
  }

  private static boolean isType(String hole) {
    return Types.LEAVES.containsKey(hole) || Types.LETTERS.containsKey(hole);
  }

  private String fill(String hole, int size, Map<String, String> bound) {
    if (isType(hole)) {
      return expression(type(hole, bound), size);
    }
    List<String> words = List.of(hole.split(" ", 2));
    String argument = words.get(words.size() - 1);
    return switch (words.get(0)) {
      case "type" -> type(argument, bound);
      case "leaf" -> expression(argument, 0);
      case "place" -> place(type(argument, bound), size);
      case "variable" -> pick(scope.variables).name();
      case "body" -> body(size);
      case "statement" -> statement(size);
      case "simple" -> nested(Statements.SIMPLE, size, Map.of());
      case "exit" -> nested(size > 1 ? Statements.EXITS : scope.jumps, size, Map.of());
      case "jump" -> nested(scope.jumps, size, Map.of());
      default -> changeScope(words.get(0), argument, bound) ? "" : pick(List.of(hole.split(" ")));
    };
  }

  private boolean changeScope(String command, String argument, Map<String, String> bound) {
    switch (command) {
      case "let", "mut" -> {
        String name = bound.get(argument.substring(0, 1));
        String type = type(argument.substring(2), bound);
        scope.variables.add(new Variable(name, type, command.equals("mut")));
      }
      case "loop" -> {
        String label = bound.get(argument);
        scope.jumps.addAll(
            List.of("break;", "continue;", "break " + label + ";", "continue " + label + ";"));
      }
      case "label" -> scope.jumps.add("break " + bound.get(argument) + ";");
      case "switch" -> scope.jumps.add("break;");
      case "endless" -> scope.jumps.removeAll(List.of("break;", "continue;"));
      case "yields" -> {
        scope.mayCatch = false;
        scope.jumps.clear();
        scope.jumps.add("yield (`" + type(argument, bound) + "`);");
      }
      case "lambda" -> scope.enterFunction(type(argument, bound), true);
      case "plain" -> scope.enterFunction(type(argument, bound), false);
      case "class" -> scope.hasThis = false;
      case "try" -> scope.mayCatch = true;
      case "locked" -> scope.mayWait = false;
      case "final" -> scope.variables.removeIf(Variable::mutable);
      case "waits" -> {} // Only marks the template.
      default -> {
        return false;
      }
    }
    return true;
  }

  private String type(String name, Map<String, String> bound) {
    List<String> choices = Types.LETTERS.get(name);
    return choices == null ? name : bound.computeIfAbsent(name, letter -> pick(choices));
  }

  private String expression(String type, int size) {
    if (size > 0) {
      String code = nested(Expressions.of(type), size, Map.of("T", type));
      // javac 17 itself miscompiles some methods that branch directly on a switch expression.
      boolean branches = type.equals("boolean") && code.startsWith("(switch");
      return branches ? "Boolean.logicalOr(" + code + ", false)" : code;
    }
    List<String> names = variables(type, false);
    String leaf = pick(names.isEmpty() || random.nextInt(4) == 0 ? Types.LEAVES.get(type) : names);
    if (!scope.mayWait || random.nextInt(4) > 0) {
      return leaf;
    }
    return (Types.PRIMITIVE.contains(type) ? "w(" : "later(") + leaf + ")";
  }

  private String place(String type, int size) {
    List<String> locals = variables(type, true);
    if (!locals.isEmpty() && random.nextInt(4) > 0) {
      return random.nextInt(10) == 0 ? "(" + pick(locals) + ")" : pick(locals);
    }
    List<String> places = new ArrayList<>(Types.PLACES.getOrDefault(type, List.of()));
    places.add(Program.fieldOf(type));
    return nested(places, size, Map.of());
  }

  private List<String> variables(String type, boolean toAssign) {
    return scope.variables.stream()
        .filter(each -> each.type().equals(type) && (each.mutable() || !toAssign))
        .map(Variable::name)
        .toList();
  }

  private String body(int size) {
    StringBuilder code = new StringBuilder();
    int count = 1 + random.nextInt(Math.min(5, 1 + size / 2));
    for (int i = 0; i < count; i++) {
      int share = size / count;
      boolean declares = size > 1 && i < count - 1 && random.nextInt(5) < 2;
      code.append(
          declares
              ? expand(pickUsable(Statements.DECLARATIONS), share / 2, Map.of())
              : statement(share));
      code.append('\n');
    }
    return code.toString();
  }

  private String statement(int size) {
    boolean compound = size > 1 && random.nextInt(4) > 0;
    return nested(compound ? Statements.COMPOUND : Statements.SIMPLE, size, Map.of());
  }

  /** Expands one of the forms, and forgets what it declared. */
  private String nested(List<String> forms, int size, Map<String, String> types) {
    Scope outer = scope;
    scope = outer.copy();
    String code = expand(pickUsable(forms), Math.max(0, size - 1), types);
    scope = outer;
    return code;
  }

  private String pickUsable(List<String> forms) {
    while (true) {
      String form = pick(forms);
      if ((scope.mayWait || !form.startsWith("`waits`"))
          && (scope.mayCatch || !HAS_HANDLER.matcher(form).find())
          && (scope.hasThis || !NEEDS_THIS.matcher(form).find())) {
        return form;
      }
    }
  }

  private String freeName(String letter) {
    String name = pick(NAMES);
    return !UNIQUE_LETTERS.contains(letter) && scope.takenNames.add(name) ? name : "v" + nextName++;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
