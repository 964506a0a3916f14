package dev.rackql.internal.store.h2;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.h2.command.query.Query;
import org.h2.command.query.Select;
import org.h2.engine.SessionLocal;
import org.h2.expression.Expression;
import org.h2.expression.ExpressionVisitor;
import org.h2.expression.Parameter;
import org.h2.expression.TypedValueExpression;
import org.h2.result.LocalResult;
import org.h2.result.ResultInterface;
import org.h2.result.ResultTarget;
import org.h2.value.TypeInfo;
import org.h2.value.Value;
import org.h2.value.ValueNull;
import org.jspecify.annotations.Nullable;

/**
 * Wraps a query so that the text which will be compared with a word ignores case, as words do. The
 * inner query runs as it was written, so its groups, order and limit are unchanged.
 */
final class ConvertedQuery extends Select {
  private final Query source;
  private final List<Integer> columns;
  private int[] order = {};

  /** {@code others} are the types of the columns that the query's will be compared with. */
  ConvertedQuery(Query source, List<TypeInfo> others) {
    super(source.getSession(), null);
    this.source = source;
    this.columns = toConvert(source, others);
    var typed = new ArrayList<Expression>();
    for (int i = 0; i < source.getColumnCount(); i++) {
      TypeInfo type = columns.contains(i) ? TypeInfo.TYPE_VARCHAR_IGNORECASE : type(source, i);
      typed.add(TypedValueExpression.get(ValueNull.INSTANCE, type));
    }
    setExpressions(typed);
    // H2 caches a result that it does not stream, until one of these parameters changes.
    setParameterList(new ArrayList<>(PlanTree.all(Parameter.class, source)));
    setNeverLazy(true);
    init();
    prepareExpressions();
  }

  /** Wraps the query only if a column that heeds case is compared with one that ignores it. */
  static Query ifCasesDiffer(Query query, List<TypeInfo> others) {
    return toConvert(query, others).isEmpty() ? query : new ConvertedQuery(query, others);
  }

  private static List<Integer> toConvert(Query query, List<TypeInfo> others) {
    return IntStream.range(0, Math.min(others.size(), query.getColumnCount()))
        .filter(i -> ignoresCase(others.get(i)) && heedsCase(type(query, i)))
        .boxed()
        .toList();
  }

  static boolean ignoresCase(TypeInfo type) {
    return type.getValueType() == Value.VARCHAR_IGNORECASE;
  }

  private static boolean heedsCase(TypeInfo type) {
    int kind = type.getValueType();
    return kind == Value.VARCHAR || kind == Value.CHAR || kind == Value.CLOB;
  }

  private static TypeInfo type(Query query, int column) {
    return query.getExpressions().get(column).getType();
  }

  @Override
  protected @Nullable ResultInterface queryWithoutCache(long limit, @Nullable ResultTarget target) {
    int width = getColumnCount();
    var result =
        new LocalResult(session, getExpressions().toArray(Expression[]::new), width, width);
    if (isInPredicateResult()) {
      result.setInPredicateValueListResult(order);
    } else if (isAnyDistinct()) {
      result.setDistinct();
    }
    ResultInterface rows = source.query(limit);
    rows.reset();
    while (rows.next()) {
      Value[] row = Arrays.copyOf(rows.currentRow(), width);
      columns.forEach(i -> row[i] = row[i].convertTo(TypeInfo.TYPE_VARCHAR_IGNORECASE, session));
      (target == null ? result : target).addRow(row);
    }
    result.done();
    return target == null ? result : null;
  }

  /** An index that looks the rows up wants them in its own order. */
  @Override
  public void setInPredicateResultSortTypes(int[] sortTypes) {
    super.setInPredicateResultSortTypes(sortTypes);
    order = Arrays.copyOf(sortTypes, getColumnCount());
  }

  @Override
  public boolean isEverything(ExpressionVisitor visitor) {
    return source.isEverything(visitor);
  }

  @Override
  public void updateAggregate(SessionLocal local, int stage) {
    source.updateAggregate(local, stage);
  }

  @Override
  public StringBuilder getPlanSQL(StringBuilder builder, int flags) {
    return source.getPlanSQL(builder, flags);
  }
}
