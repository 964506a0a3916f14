package dev.rackql.internal.store.h2;

import static java.util.stream.Collectors.joining;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.h2.constraint.Constraint;
import org.h2.constraint.ConstraintDomain;
import org.h2.engine.SessionLocal;
import org.h2.index.Index;
import org.h2.schema.Schema;
import org.h2.schema.SchemaObject;
import org.h2.schema.Sequence;
import org.h2.table.Column;
import org.h2.table.Table;
import org.h2.util.HasSQL;
import org.h2.util.StringUtils;

/** What a user has made with SQL in one database, and the statements that would make it again. */
record OwnSchema(SessionLocal session, Schema schema) {
  static OwnSchema of(Connection admin, String name) throws SQLException {
    var session = H2.session(admin);
    return new OwnSchema(session, session.getDatabase().getSchema(name));
  }

  /** The tables, views, sequences and the like, oldest first, keyed by kind and name. */
  Map<List<?>, SchemaObject> objects() {
    Map<List<?>, SchemaObject> objects = new LinkedHashMap<>();
    Stream.of(
            schema.getAllDomains(),
            schema.getAllConstants(),
            schema.getAllSequences().stream().filter(each -> !each.getBelongsToTable()).toList(),
            schema.getAllTablesAndViews(null),
            schema.getAllSynonyms())
        .<SchemaObject>flatMap(Collection::stream)
        .filter(object -> !object.isTemporary())
        .sorted(Comparator.comparingInt(SchemaObject::getId))
        .forEach(object -> objects.put(List.of(object.getType(), object.getName()), object));
    return objects;
  }

  /** The object's rows, or nothing if it is not a table. */
  Optional<OwnRows> rowsOf(SchemaObject object) {
    return object instanceof Table table && !table.isView()
        ? Optional.of(new OwnRows(session, table))
        : Optional.empty();
  }

  /** The object's CREATE statement, without FORCE, which would create even a broken view. */
  static String definition(SchemaObject object) {
    return object.getCreateSQL().replaceFirst("^CREATE FORCE ", "CREATE ");
  }

  /** The statement for a table with the same columns and types, but no constraints. */
  static String plainDefinition(Table like, String name) {
    return Stream.of(like.getColumns())
        .map(column -> name(column) + " " + name(column.getType()))
        .collect(joining(", ", "create table " + StringUtils.quoteIdentifier(name) + " (", ")"));
  }

  /** The name, with a number after it if a table has it already. */
  String freeName(String wanted) {
    String name = wanted;
    for (int number = 2; schema.resolveTableOrView(session, name) != null; number++) {
      name = wanted + number;
    }
    return name;
  }

  /** A value that is equal for equal objects in two databases, ignoring H2's own counters. */
  List<?> fingerprint(SchemaObject object) {
    return List.of(
        definition(object).replaceAll(" (RESTART WITH|SELECTIVITY) -?\\d+", ""),
        rowsOf(object).map(OwnRows::digest));
  }

  /**
   * The statements that give a table or a domain its keys, checks and indexes. H2's own names for
   * those are left out, and so is any that the other schema has in use.
   */
  List<String> rulesOf(SchemaObject owner, OwnSchema other) {
    List<String> rules = new ArrayList<>();
    schema.getAllConstraints().stream()
        .filter(
            each ->
                owner.equals(
                    each instanceof ConstraintDomain check ? check.getDomain() : each.getTable()))
        .sorted(Comparator.comparing(Constraint::getConstraintType))
        .forEach(
            each ->
                rules.add(
                    each.getName().startsWith("CONSTRAINT_")
                            || other.schema.findConstraint(other.session, each.getName()) != null
                        ? each.getCreateSQLWithoutIndexes().replace(" CONSTRAINT " + name(each), "")
                        : each.getCreateSQLWithoutIndexes()));
    indexesOf(owner).forEach(index -> rules.add(definition(index, other)));
    return rules;
  }

  /** The indexes that the user created, without those that H2 made for keys. */
  List<Index> indexesOf(SchemaObject owner) {
    return schema.getAllIndexes().stream()
        .filter(
            index ->
                owner.equals(index.getTable())
                    && !index.getIndexType().getBelongsToConstraint()
                    && !index.getIndexType().isPrimaryKey()
                    && index.getCreateSQL() != null)
        .toList();
  }

  static String definition(Index index, OwnSchema other) {
    boolean isTaken = other.schema.findIndex(other.session, index.getName()) != null;
    return isTaken || index.getName().startsWith("INDEX_")
        ? index.getCreateSQL().replace(" INDEX " + name(index), " INDEX")
        : index.getCreateSQL();
  }

  /** The counters of a sequence or a table, keyed by the start of a statement that sets one. */
  static Map<String, Sequence> countersOf(SchemaObject object) {
    Map<String, Sequence> counters = new HashMap<>();
    if (object instanceof Sequence sequence) {
      counters.put("alter sequence " + name(sequence), sequence);
    } else if (object instanceof Table table && !table.isView()) {
      for (Column column : table.getColumns()) {
        if (column.getSequence() != null) {
          counters.put(
              "alter table " + name(table) + " alter column " + name(column), column.getSequence());
        }
      }
    }
    return counters;
  }

  static String name(HasSQL object) {
    return object.getSQL(HasSQL.DEFAULT_SQL_FLAGS);
  }
}
