package dev.rackql.internal.store.h2;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.h2.command.Prepared;
import org.h2.expression.Expression;
import org.h2.index.IndexCondition;
import org.h2.index.QueryExpressionIndex;
import org.h2.table.TableFilter;
import org.h2.table.VirtualTable;
import org.jspecify.annotations.Nullable;

/**
 * A statement that H2 has planned, as a tree of its queries, tables and expressions. H2 has no way
 * to walk one or to change it, so this reads and writes its fields.
 */
final class PlanTree {
  /** The fields that lead up the tree, or to what is no part of the plan. */
  private static final Set<String> NOT_BELOW =
      Set.of(
          "select",
          "parentSelect",
          "columnResolver",
          "command",
          "outerQueryScope",
          "sqlTokens",
          "groupData",
          "distinctExpressions",
          "corrected");

  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          List<Field> fields = new ArrayList<>();
          for (Class<?> each = type;
              !each.getName().startsWith("java.");
              each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
              if (!Modifier.isStatic(field.getModifiers())) {
                field.setAccessible(true);
                fields.add(field);
              }
            }
          }
          return fields;
        }
      };

  private final UnaryOperator<Object> visitor;
  private final IdentityHashMap<Object, Object> visited = new IdentityHashMap<>();

  private PlanTree(UnaryOperator<Object> visitor) {
    this.visitor = visitor;
  }

  /**
   * Shows the visitor each node once, before the nodes below it. What the visitor returns takes the
   * node's place.
   */
  static void walk(Object root, UnaryOperator<Object> visitor) {
    new PlanTree(visitor).visit(root);
  }

  /** The nodes of one type, from the root down. */
  static <T> List<T> all(Class<T> type, Object root) {
    List<T> found = new ArrayList<>();
    walk(
        root,
        node -> {
          if (type.isInstance(node)) {
            found.add(type.cast(node));
          }
          return node;
        });
    return found;
  }

  @SuppressWarnings("unchecked") // An expression is only ever replaced by an expression.
  private Object visit(Object value) {
    if (value instanceof Object[] nodes) {
      visit(Arrays.asList(nodes));
    } else if (value instanceof List<?> list) {
      List<Object> nodes = (List<Object>) list;
      for (int i = 0; i < nodes.size(); i++) {
        int place = i;
        visit(nodes.get(i), other -> nodes.set(place, other));
      }
    } else if (isNode(value)) {
      Object kept = visited.get(value);
      return kept == null ? enter(value) : kept;
    }
    return value;
  }

  private Object enter(Object node) {
    Object kept = visitor.apply(node);
    visited.put(node, kept);
    for (Field field : FIELDS.get(kept.getClass())) {
      if (!field.getType().isPrimitive() && !NOT_BELOW.contains(field.getName())) {
        visit(read(field, kept), other -> set(kept, field.getName(), other));
      }
    }
    return kept;
  }

  @SuppressWarnings("ReferenceEquality")
  private void visit(@Nullable Object child, Consumer<Object> replace) {
    Object kept = child == null ? null : visit(child);
    if (kept != null && kept != child) {
      replace.accept(kept);
    }
  }

  private static boolean isNode(Object value) {
    return value instanceof Expression
        || value instanceof Prepared
        || value instanceof TableFilter
        || value instanceof IndexCondition
        || value instanceof QueryExpressionIndex
        || value instanceof VirtualTable
        || value.getClass().getName().startsWith("org.h2.expression.")
        || value.getClass().getName().startsWith("org.h2.command.");
  }

  /** A field that always has a value. */
  static <T> T get(Object node, String name, Class<T> type) {
    T value = find(node, name, type);
    if (value == null) {
      throw new LinkageError("H2 has left " + name + " empty");
    }
    return value;
  }

  static <T> @Nullable T find(Object node, String name, Class<T> type) {
    return type.cast(read(field(node, name), node));
  }

  static void set(Object node, String name, Object value) {
    try {
      field(node, name).set(node, value);
    } catch (IllegalAccessException e) {
      throw new LinkageError("H2 does not let us set " + name, e);
    }
  }

  private static @Nullable Object read(Field field, Object node) {
    try {
      return field.get(node);
    } catch (IllegalAccessException e) {
      throw new LinkageError("H2 does not let us read " + field, e);
    }
  }

  private static Field field(Object node, String name) {
    return FIELDS.get(node.getClass()).stream()
        .filter(field -> field.getName().equals(name))
        .findFirst()
        .orElseThrow(() -> new NoSuchFieldError("This version of H2 has no " + name));
  }
}
