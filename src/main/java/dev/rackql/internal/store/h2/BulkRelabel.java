package dev.rackql.internal.store.h2;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.h2.mvstore.db.MVSecondaryIndex;
import org.h2.result.SearchRow;
import org.h2.table.Column;
import org.h2.value.Value;
import org.h2.value.ValueNull;
import org.h2.value.ValueVarchar;

/**
 * Replaces one label with another in millions of rows, where a label is the text in the first
 * columns of an index. It changes the index as the labels come, and then the table in order of id.
 */
public final class BulkRelabel {
  /** A row to change is one number: its id, and then this many bits that name its new label. */
  private static final int LABEL_BITS = 26;

  private final BulkEdit edit;
  private final Column[] columns;
  private final MVSecondaryIndex index;
  private final List<Value[]> labels = new ArrayList<>();
  private final LongStream.Builder found = LongStream.builder();

  /** One index must start with these columns, and no other may hold any of them. */
  public BulkRelabel(BulkEdit edit, List<String> names) {
    this.edit = edit;
    this.columns = edit.columns(names);
    List<MVSecondaryIndex> holding =
        edit.indexes.stream()
            .filter(each -> Stream.of(columns).anyMatch(column -> each.getColumnIndex(column) >= 0))
            .toList();
    this.index = holding.get(0);
    if (holding.size() > 1
        || !Arrays.equals(columns, Arrays.copyOf(index.getColumns(), columns.length))) {
      throw new IllegalArgumentException(names + " are not the start of just one index");
    }
  }

  /** It is quickest if the old labels come in the order of the index. */
  public void replace(List<String> from, List<String> to) {
    Value[] label = values(to);
    var tree = index.getMVMap();
    SearchRow first = labelled(index.getRowFactory().createRow(), values(from));
    first.setKey(Long.MIN_VALUE);
    var entries = tree.cursor(first, BulkEdit.entry(index, first, Long.MAX_VALUE), false);
    while (entries.hasNext()) {
      SearchRow entry = entries.next();
      if (BulkEdit.agree(entry, first, columns)) {
        tree.remove(entry);
        tree.put(labelled(BulkEdit.entry(index, entry, entry.getKey()), label), ValueNull.INSTANCE);
        found.add(entry.getKey() << LABEL_BITS | labels.size());
      }
    }
    labels.add(label);
  }

  /** Brings the table into line with its index. */
  public void finish() {
    for (long each : found.build().sorted().toArray()) {
      long id = each >>> LABEL_BITS;
      SearchRow row = edit.table.getTemplateRow();
      row.copyFrom(requireNonNull(edit.rows.get(id)).getCurrentValue());
      row.setKey(id);
      Value[] label = labels.get((int) (each - (id << LABEL_BITS)));
      edit.rows.put(id, BulkLoad.committed(labelled(row, label)));
    }
    edit.markChanged();
  }

  private Value[] values(List<String> texts) {
    Value[] values = new Value[columns.length];
    Arrays.setAll(values, i -> columns[i].convert(edit.session, ValueVarchar.get(texts.get(i))));
    return values;
  }

  private SearchRow labelled(SearchRow row, Value[] label) {
    for (int i = 0; i < columns.length; i++) {
      row.setValue(columns[i].getColumnId(), label[i]);
    }
    return row;
  }
}
