package dev.rackql.internal.cli.term;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.commons.io.output.WriterOutputStream;
import org.jline.nativ.Kernel32;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.impl.AbstractWindowsConsoleWriter;
import org.jline.terminal.impl.jni.win.WindowsAnsiWriter;
import org.jspecify.annotations.Nullable;

/**
 * A Windows console as streams of UTF-8. Its own bytes are in one of many old code pages, so the
 * text goes through JLine's Unicode calls instead.
 */
final class WindowsConsole {
  private WindowsConsole() {}

  /** Standard output. Colour codes become calls that every console understands. */
  static OutputStream out() {
    try {
      return bytes(new WindowsAnsiWriter(new BufferedWriter(writer(Kernel32.STD_OUTPUT_HANDLE))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static OutputStream err() {
    return bytes(writer(Kernel32.STD_ERROR_HANDLE));
  }

  private static Writer writer(int stream) {
    long console = Kernel32.GetStdHandle(stream);
    return new AbstractWindowsConsoleWriter() {
      @Override
      protected void writeConsole(char[] text, int length) throws IOException {
        if (Kernel32.WriteConsoleW(console, text, length, new int[1], 0) == 0) {
          throw new IOException(Kernel32.getLastErrorMessage());
        }
      }
    };
  }

  private static OutputStream bytes(Writer text) {
    try {
      return new ProxyOutputStream(
          WriterOutputStream.builder().setWriter(text).setCharset(UTF_8).get()) {
        @Override
        protected void afterWrite(int count) throws IOException {
          flush();
        }
      };
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The lines that are typed. It leaves the console alone until the first is wanted. */
  static final class Typed extends InputStream {
    private @Nullable LineReader reader;
    private InputStream line = InputStream.nullInputStream();
    private boolean hasEnded;

    @Override
    public int read() throws IOException {
      return rest().read();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      return rest().read(into, offset, length);
    }

    @Override
    public int available() throws IOException {
      return line.available();
    }

    private InputStream rest() throws IOException {
      if (line.available() == 0 && !hasEnded) {
        reader = reader == null ? Terminals.lineReader(Terminals.open()) : reader;
        try {
          line = new ByteArrayInputStream((reader.readLine() + "\n").getBytes(UTF_8));
        } catch (EndOfFileException e) {
          hasEnded = true;
        } catch (UserInterruptException e) {
          Terminals.exitAsInterrupted();
        }
      }
      return line;
    }
  }
}
