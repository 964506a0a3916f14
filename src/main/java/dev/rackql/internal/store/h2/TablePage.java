package dev.rackql.internal.store.h2;

import dev.rackql.internal.FailureException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;
import org.h2.mvstore.Chunk;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.FileStore;
import org.h2.mvstore.Page;
import org.h2.mvstore.db.MVPrimaryIndex;

/**
 * A page of a table's rows. H2 never changes a page that it has stored, and a write copies the
 * file, so most pages are the same from one state of the database to the next.
 *
 * @param firstId the page has all the rows from this id to {@code lastId}
 * @param identity two pages with an equal one have the same rows, even in different files
 */
public record TablePage(long firstId, long lastId, Object identity) {
  private static final Method CHUNK_OF = method(FileStore.class, "getChunk", long.class);
  private static final Method READ =
      method(Chunk.class, "readBufferForPage", FileStore.class, int.class, long.class);

  /** Lists the pages of a shared table in order, without decoding them. */
  public static List<TablePage> of(Connection connection, String table) throws SQLException {
    var session = H2.session(connection);
    var rows = session.getDatabase().getMainSchema().getTableOrView(session, table);
    var tree = ((MVPrimaryIndex) rows.getScanIndex(session)).getMVMap();
    List<TablePage> pages = new ArrayList<>();
    Page<Long, ?> root = tree.getRootPage();
    if (root.isLeaf() || !root.isSaved()) {
      return List.of(new TablePage(Long.MIN_VALUE, Long.MAX_VALUE, new Object()));
    }
    list(root, Long.MIN_VALUE, Long.MAX_VALUE, tree.getStore().getFileStore(), pages);
    return pages;
  }

  private static void list(
      Page<Long, ?> node, long first, long last, FileStore<?> file, List<TablePage> pages) {
    for (int child = 0; child <= node.getKeyCount(); child++) {
      long from = child == 0 ? first : node.getKey(child - 1);
      long to = child == node.getKeyCount() ? last : node.getKey(child) - 1;
      long position = node.getChildPagePos(child);
      if (DataUtils.isLeafPosition(position)) {
        pages.add(new TablePage(from, to, identity(file, position)));
      } else {
        list(node.getChildPage(child), from, to, file, pages);
      }
    }
  }

  /** A page is known by its position and the checksum of its bytes, which need no decoding. */
  private static Object identity(FileStore<?> file, long position) {
    try {
      Object chunk = CHUNK_OF.invoke(file, position);
      var page = (ByteBuffer) READ.invoke(chunk, file, DataUtils.getPageOffset(position), position);
      var checksum = new CRC32C();
      checksum.update(page.limit(page.position() + page.getInt(page.position())));
      return new Stored(position, (int) checksum.getValue());
    } catch (ReflectiveOperationException e) {
      throw FailureException.of("Cannot read the database", e);
    }
  }

  private record Stored(long position, int checksum) {}

  private static Method method(Class<?> type, String name, Class<?>... parameters) {
    try {
      Method method = type.getDeclaredMethod(name, parameters);
      method.setAccessible(true);
      return method;
    } catch (NoSuchMethodException e) {
      throw new LinkageError("This version of H2 has no " + name, e);
    }
  }
}
