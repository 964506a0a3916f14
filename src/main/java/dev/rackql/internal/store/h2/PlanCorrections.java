package dev.rackql.internal.store.h2;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.h2.command.Parser;
import org.h2.command.Prepared;
import org.h2.command.ddl.CreateTable;
import org.h2.command.ddl.DefineCommand;
import org.h2.command.query.Query;
import org.h2.command.query.Select;
import org.h2.command.query.SelectGroups;
import org.h2.command.query.SelectUnion;
import org.h2.engine.SessionLocal;
import org.h2.expression.Expression;
import org.h2.expression.ExpressionColumn;
import org.h2.expression.Parameter;
import org.h2.expression.aggregate.AbstractAggregate;
import org.h2.expression.analysis.DataAnalysisOperation;
import org.h2.expression.condition.Comparison;
import org.h2.expression.condition.ConditionInQuery;
import org.h2.expression.function.CastSpecification;
import org.h2.index.IndexCondition;
import org.h2.index.RecursiveIndex;
import org.h2.index.RegularQueryExpressionIndex;
import org.h2.message.DbException;
import org.h2.table.QueryExpressionTable;
import org.h2.table.TableFilter;
import org.h2.value.ExtTypeInfoRow;
import org.h2.value.TypeInfo;
import org.h2.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * Removes from a query plan the shortcuts that make H2 2.5 give wrong rows. Most have one cause: H2
 * ignores case when it compares a word with other text, but heeds case when it sorts and indexes
 * that text. Correcting a plan twice changes nothing.
 */
final class PlanCorrections {
  private final SessionLocal session;

  /** The recursive queries seen so far. Each refers to itself, so it must be planned only once. */
  private final Set<String> recursions = new HashSet<>();

  private final Set<Query> streamed = new HashSet<>();

  private PlanCorrections(SessionLocal session) {
    this.session = session;
  }

  static void apply(Prepared statement) {
    Prepared planned = statement instanceof DefineCommand ? queryOf(statement) : statement;
    if (planned != null) {
      PlanTree.walk(planned, new PlanCorrections(statement.getSession())::correct);
    }
  }

  /** Of the statements that define something, only CREATE TABLE AS runs a query. */
  private static @Nullable Query queryOf(Prepared definition) {
    Query query =
        definition instanceof CreateTable
            ? PlanTree.find(definition, "asQuery", Query.class)
            : null;
    try {
      if (query != null) {
        query.prepare();
      }
      return query;
    } catch (DbException faultInTheSql) {
      // H2 is about to find it too, and tells the user.
      return null;
    }
  }

  private Object correct(Object node) {
    if (node instanceof RecursiveIndex index) {
      planEarly(index);
    } else if (node instanceof ConditionInQuery in) {
      ignoreCase(in);
    } else if (node instanceof IndexCondition condition) {
      lookUpEachWordOnce(condition);
    } else if (node instanceof SelectUnion union) {
      convertBothSides(union);
    } else if (node instanceof TableFilter filter) {
      dropFalseLookUps(filter);
      stopSharedStreams(filter);
    } else if (node instanceof Select select) {
      makeRoomForFilters(select);
    }
    return node instanceof Expression expression ? RowMembership.inPlaceOf(expression) : node;
  }

  /** Plans a recursive query now. H2 would wait until it runs, which is too late to correct it. */
  private void planEarly(RecursiveIndex index) {
    String sql = PlanTree.get(index, "querySQL", String.class);
    if (index.getQuery() == null && recursions.add(sql)) {
      var parser = new Parser(session);
      parser.setRightsChecked(true);
      parser.setSuppliedParameters(parameters(index));
      parser.setQueryScope(((QueryExpressionTable) index.getTable()).getQueryScope());
      var query = (Query) parser.prepare(sql);
      query.setNeverLazy(true);
      PlanTree.set(index, "query", query);
    }
  }

  @SuppressWarnings({"unchecked", "NonApiType"}) // The field and the parser have that type.
  private static @Nullable ArrayList<Parameter> parameters(RecursiveIndex index) {
    return PlanTree.find(index, "originalParameters", ArrayList.class);
  }

  /** {@code word IN (query)} looks the word up among rows that are sorted by case. */
  private static void ignoreCase(ConditionInQuery in) {
    TypeInfo sought = PlanTree.get(in, "left", Expression.class).getType();
    List<TypeInfo> columns =
        sought.getExtTypeInfo() instanceof ExtTypeInfoRow row
            ? row.getFields().stream().map(Map.Entry::getValue).toList()
            : List.of(sought);
    Query query = ConvertedQuery.ifCasesDiffer(PlanTree.get(in, "query", Query.class), columns);
    query.setInPredicateResult();
    PlanTree.set(in, "query", query);
  }

  /**
   * An index must be asked for each value once, and in its own order. If it were asked for both Zax
   * and zax, it would give the word's row twice.
   */
  private static void lookUpEachWordOnce(IndexCondition condition) {
    if (condition.getCompareType() == Comparison.IN_QUERY
        && !(condition.getExpressionQuery() instanceof ConvertedQuery)) {
      var values =
          new ConvertedQuery(
              condition.getExpressionQuery(), List.of(condition.getColumn().getType()));
      values.setInPredicateResult();
      PlanTree.set(condition, "expressionQuery", values);
    } else if (condition.getCompareType() == Comparison.IN_ARRAY
        && ConvertedQuery.ignoresCase(condition.getColumn().getType())) {
      TypeInfo words = TypeInfo.getTypeInfo(Value.ARRAY, -1, 0, TypeInfo.TYPE_VARCHAR_IGNORECASE);
      if (!condition.getExpression().getType().equals(words)) {
        PlanTree.set(
            condition, "expression", new CastSpecification(condition.getExpression(), words));
      }
    }
  }

  /** A union of words and other text ignores case, but may pass the text on as it came. */
  private static void convertBothSides(SelectUnion union) {
    PlanTree.set(union, "left", ConvertedQuery.ifCasesDiffer(union.getLeft(), types(union)));
    PlanTree.set(union, "right", ConvertedQuery.ifCasesDiffer(union.getRight(), types(union)));
  }

  private static List<TypeInfo> types(Query query) {
    return query.getExpressions().stream().map(Expression::getType).toList();
  }

  private static boolean mixesCases(Query query) {
    if (!(query instanceof SelectUnion union)) {
      return query instanceof ConvertedQuery;
    }
    convertBothSides(union);
    return mixesCases(union.getLeft()) || mixesCases(union.getRight());
  }

  /** Dropping an index look-up is safe, as every row is still tested by the whole condition. */
  private void dropFalseLookUps(TableFilter filter) {
    List<?> lookUps = PlanTree.get(filter, "indexConditions", List.class);
    if (lookUps.isEmpty() || filter.getIndex() == null) {
      return;
    }
    if (filter.getIndex().getIndexType().isScan()) {
      // ORDER BY _ROWID_ has replaced the index of these look-ups with a table scan.
      lookUps.removeIf(each -> isOnOwnColumn((IndexCondition) each));
    } else if (filter.getIndex() instanceof RegularQueryExpressionIndex derived
        && mixesCases(derived.getQuery())) {
      // They have been copied into both sides of a union, one of which heeds case.
      lookUps.clear();
      filter.setIndex(filter.getTable().getScanIndex(session), false);
    }
  }

  /** Two uses of a view share one query. If that streamed, each would take the other's rows. */
  private void stopSharedStreams(TableFilter filter) {
    if (filter.getIndex() instanceof RegularQueryExpressionIndex view
        && !streamed.add(view.getQuery())) {
      view.getQuery().setNeverLazy(true);
    }
  }

  private static boolean isOnOwnColumn(IndexCondition lookUp) {
    return !lookUp.isAlwaysFalse() && (lookUp.isCompoundColumns() || !lookUp.getColumn().isRowId());
  }

  /**
   * H2 gives a group a slot for each aggregate that has had a row so far. One with a FILTER may
   * have its first row later, and then falls outside the earlier groups.
   */
  private void makeRoomForFilters(Select select) {
    ArrayList<Expression> shown = select.getExpressions();
    if (PlanTree.find(select, "groupData", SelectGroups.class) != null
        || PlanTree.all(AbstractAggregate.class, shown).stream()
            .allMatch(each -> PlanTree.find(each, "filterCondition", Object.class) == null)) {
      return;
    }
    int slots =
        PlanTree.all(DataAnalysisOperation.class, shown).size()
            + PlanTree.all(ExpressionColumn.class, shown).size();
    // H2 sizes a group by the number of expressions, so the list is padded.
    var padded = new ArrayList<>(shown);
    padded.addAll(Collections.nCopies(Math.max(0, slots - shown.size()), shown.get(0)));
    PlanTree.set(
        select,
        "groupData",
        SelectGroups.getInstance(
            session,
            padded,
            select.isGroupQuery(),
            PlanTree.find(select, "groupIndex", int[].class)));
  }
}
