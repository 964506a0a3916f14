package dev.rackql.internal.disk;

import static java.nio.file.StandardOpenOption.READ;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * A file that is open for reading, and can be replaced meanwhile. Any thread may read it. A {@link
 * FileChannel} will not do, as it closes for all when one thread is interrupted.
 */
public interface SharedFile extends Closeable {
  /** Returns how many bytes it read into the buffer, which has an array; -1 at the end. */
  int read(ByteBuffer into, long position) throws IOException;

  long size() throws IOException;

  /** Locks out programs that would write in place. Returns null if one is writing already. */
  @Nullable FileLock tryLock(long position, long size) throws IOException;

  static SharedFile open(Path path) throws IOException {
    return Disk.IS_WINDOWS
        ? new OnWindows(Disk.retrying(() -> AsynchronousFileChannel.open(path, READ)))
        : new OnUnix(new RandomAccessFile(path.toFile(), "r"));
  }

  /** On Unix, a {@link RandomAccessFile} is the quickest way to read. */
  record OnUnix(RandomAccessFile file) implements SharedFile {
    @Override
    public synchronized int read(ByteBuffer into, long position) throws IOException {
      file.seek(position);
      int read = file.read(into.array(), into.arrayOffset() + into.position(), into.remaining());
      into.position(into.position() + Math.max(0, read));
      return read;
    }

    @Override
    public long size() throws IOException {
      return file.length();
    }

    @Override
    public @Nullable FileLock tryLock(long position, long size) throws IOException {
      return file.getChannel().tryLock(position, size, true);
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }

  /** On Windows, a {@link RandomAccessFile} would keep the file from being renamed. */
  record OnWindows(AsynchronousFileChannel file) implements SharedFile {
    @Override
    public int read(ByteBuffer into, long position) throws IOException {
      Future<Integer> read = file.read(into, position);
      boolean interrupted = false;
      try {
        while (true) {
          try {
            return read.get();
          } catch (InterruptedException e) {
            interrupted = true;
          }
        }
      } catch (ExecutionException e) {
        throw new IOException(e);
      } finally {
        if (interrupted) {
          Thread.currentThread().interrupt();
        }
      }
    }

    @Override
    public long size() throws IOException {
      return file.size();
    }

    @Override
    public @Nullable FileLock tryLock(long position, long size) throws IOException {
      return file.tryLock(position, size, true);
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
