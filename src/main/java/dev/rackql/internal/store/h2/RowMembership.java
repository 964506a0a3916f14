package dev.rackql.internal.store.h2;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.h2.command.query.Query;
import org.h2.engine.SessionLocal;
import org.h2.expression.Expression;
import org.h2.expression.ExpressionVisitor;
import org.h2.expression.condition.Comparison;
import org.h2.expression.condition.ConditionInConstantSet;
import org.h2.expression.condition.ConditionInList;
import org.h2.expression.condition.ConditionInQuery;
import org.h2.result.ResultInterface;
import org.h2.table.ColumnResolver;
import org.h2.table.TableFilter;
import org.h2.value.TypeInfo;
import org.h2.value.Value;
import org.h2.value.ValueBoolean;
import org.h2.value.ValueRow;
import org.jspecify.annotations.Nullable;

/**
 * Corrects {@code (a, b) IN (...)} and {@code NOT IN}. H2 answers UNKNOWN as soon as it sees a
 * NULL, so one empty cell would empty a result. But rows that differ in another column do differ.
 */
final class RowMembership extends Expression {
  private final Expression corrected;
  private final Expression row;
  private final boolean isNegated;
  private final @Nullable Query query;
  private final List<?> listed;

  private RowMembership(Expression corrected, boolean isNegated) {
    this.corrected = corrected;
    this.isNegated = isNegated;
    this.row = PlanTree.get(corrected, "left", Expression.class);
    boolean isList = !(corrected instanceof ConditionInQuery);
    this.query = isList ? null : PlanTree.get(corrected, "query", Query.class);
    this.listed = isList ? PlanTree.get(corrected, "valueList", List.class) : List.of();
  }

  /** Wraps an IN on a row of values, and returns any other expression as it is. */
  static Expression inPlaceOf(Expression in) {
    boolean isList = in instanceof ConditionInList || in instanceof ConditionInConstantSet;
    if ((!isList && !(in instanceof ConditionInQuery))
        || in.isWhenConditionOperand()
        || PlanTree.get(in, "left", Expression.class).getType().getValueType() != Value.ROW) {
      return in;
    }
    boolean not = PlanTree.get(in, "not", Boolean.class);
    boolean all = !isList && PlanTree.get(in, "all", Boolean.class);
    int comparison = isList ? Comparison.EQUAL : PlanTree.get(in, "compareType", Integer.class);
    return comparison == (all ? Comparison.NOT_EQUAL : Comparison.EQUAL)
        ? new RowMembership(in, not != all)
        : in;
  }

  @Override
  public Value getValue(SessionLocal session) {
    Value answer = corrected.getValue(session);
    return !answer.containsNull() || mayMatch(session) ? answer : ValueBoolean.get(isNegated);
  }

  private boolean mayMatch(SessionLocal session) {
    Value sought = row.getValue(session);
    Predicate<Value> isUnknown =
        other -> session.compareWithNull(sought, other, true) == Integer.MIN_VALUE;
    if (query == null) {
      return listed.stream().map(each -> ((Expression) each).getValue(session)).anyMatch(isUnknown);
    }
    for (ResultInterface rows = query.query(0); rows.next(); ) {
      if (isUnknown.test(ValueRow.get(Arrays.copyOf(rows.currentRow(), query.getColumnCount())))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public TypeInfo getType() {
    return TypeInfo.TYPE_BOOLEAN;
  }

  @Override
  public void mapColumns(ColumnResolver resolver, int level, int state) {
    corrected.mapColumns(resolver, level, state);
  }

  @Override
  public Expression optimize(SessionLocal session) {
    return this;
  }

  @Override
  public void setEvaluatable(TableFilter filter, boolean value) {
    corrected.setEvaluatable(filter, value);
  }

  @Override
  public StringBuilder getUnenclosedSQL(StringBuilder builder, int flags) {
    return corrected.getSQL(builder, flags);
  }

  @Override
  public void updateAggregate(SessionLocal session, int stage) {
    corrected.updateAggregate(session, stage);
  }

  @Override
  public boolean isEverything(ExpressionVisitor visitor) {
    return corrected.isEverything(visitor);
  }

  @Override
  public int getCost() {
    return corrected.getCost();
  }
}
