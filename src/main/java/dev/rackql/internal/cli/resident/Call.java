package dev.rackql.internal.cli.resident;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.cli.term.Streams;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * One command's conversation with its launcher. The resident never has the caller's streams. It
 * sends a line for each thing that the launcher is to do with them, in order, as resident.sh tells.
 */
final class Call {
  private static final int LARGEST_PIECE = 1 << 20;

  private final Room room;
  private final Order order;
  private final Shown shown = new Shown();
  private final ByteArrayOutputStream piece = new ByteArrayOutputStream();
  private final Object sending = new Object();
  private @Nullable InputStream input;
  private @Nullable IOException outputFailure;
  private volatile boolean isOver;

  Call(Room room, Order order) {
    this.room = room;
    this.order = order;
  }

  Streams streams() {
    var err = new PrintStream(new Err(), true, UTF_8);
    return new Streams(new In(), new Out(), err, order.environment(), order.terminals());
  }

  void finish(int exitCode) {
    printPiece();
    end("exit " + exitCode);
  }

  /** Has the launcher run the command the plain way. Throw the result, to stop the work here. */
  RuntimeException handBack() {
    end("plain");
    return new CancellationException("The command runs the plain way");
  }

  /** Sends an empty line, which fails if the launcher has gone, as it has after Ctrl-C. */
  void checkOnLauncher() {
    send("");
  }

  private void end(String last) {
    synchronized (sending) {
      send(last);
      isOver = true;
    }
    IOUtils.closeQuietly(input);
  }

  private void send(String line) {
    synchronized (sending) {
      try {
        if (!isOver) {
          room.replies().write((line + "\n").getBytes(US_ASCII));
        }
      } catch (IOException launcherHasGone) {
        new Spool(order.spool()).discard();
        room.leave();
      }
    }
  }

  /** Has the launcher copy the piece to standard output, and waits to hear how that went. */
  private synchronized void printPiece() {
    byte[] bytes = piece.toByteArray();
    piece.reset();
    if (bytes.length == 0 || isOver) {
      return;
    }
    try {
      Path file = Files.write(room.file("out"), bytes);
      shown.add(bytes, 0, bytes.length);
      send("out " + shown.mark());
      if (!Order.field(room.calls()).equals("0")) {
        String complaint = Files.readString(room.file("complaint"));
        outputFailure = new IOException(Spool.reasonIn(complaint));
      }
      Files.delete(file);
    } catch (IOException roomIsUnusable) {
      room.leave();
    }
  }

  private final class Out extends OutputStream {
    @Override
    public void write(int oneByte) throws IOException {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    /** A piece costs the launcher a process, so the pieces grow with the output. */
    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
      synchronized (Call.this) {
        failIfClosed();
        piece.write(bytes, from, length);
        if (piece.size() >= Math.min(LARGEST_PIECE, shown.bytes() / 2)) {
          flush();
        }
      }
    }

    @Override
    public void flush() throws IOException {
      printPiece();
      failIfClosed();
    }

    private void failIfClosed() throws IOException {
      if (isOver || outputFailure != null) {
        throw new IOException(
            outputFailure == null ? "The call is over" : outputFailure.getMessage());
      }
    }
  }

  private final class Err extends OutputStream {
    @Override
    public void write(int oneByte) {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    /** The text goes in the line itself, as escapes for printf. */
    @Override
    public void write(byte[] bytes, int from, int length) {
      var text = new StringBuilder();
      for (int at = from; at < from + length; at++) {
        int each = Byte.toUnsignedInt(bytes[at]);
        boolean isPlain = each > ' ' && each <= '~' && each != '\\';
        text.append(isPlain ? Character.toString(each) : "\\0%03o".formatted(each));
      }
      synchronized (Call.this) {
        printPiece();
        shown.add(bytes, from, length);
        send("err " + shown.mark() + " " + text);
      }
    }
  }

  /** Standard input is left alone until the command reads it, as it may be meant for another. */
  private final class In extends InputStream {
    @Override
    public int read() throws IOException {
      return whole().read();
    }

    @Override
    public int read(byte[] into, int from, int length) throws IOException {
      return whole().read(into, from, length);
    }

    @Override
    public int available() throws IOException {
      return input == null ? 0 : input.available();
    }

    /** Input that does not end at once may be a conversation, which needs a process of its own. */
    private InputStream whole() throws IOException {
      if (input == null) {
        var spool = new Spool(order.spool());
        if (order.terminals().contains("0") || !spool.hasRoom()) {
          throw handBack();
        }
        send("in");
        if (!spool.endsSoon()) {
          throw handBack();
        }
        input = new FileInputStream(order.spool().toFile());
      }
      return input;
    }
  }
}
