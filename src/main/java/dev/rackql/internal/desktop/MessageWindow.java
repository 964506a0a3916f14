package dev.rackql.internal.desktop;

import dev.rackql.internal.Resources;
import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.HeadlessException;
import java.awt.Toolkit;
import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.CompletableFuture;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** A window that opens at its first message, and collects the next ones. Any thread may use it. */
public final class MessageWindow {
  private static final int ROWS = 6;
  private static final int COLUMNS = 48;

  private volatile CompletableFuture<Boolean> dismissed = CompletableFuture.completedFuture(true);
  private volatile @Nullable JTextArea text;

  /** Returns false if no window can be shown here. */
  public boolean show(String message) {
    try {
      EventQueue.invokeAndWait(() -> add(message));
      return true;
    } catch (InvocationTargetException | HeadlessException | AWTError | LinkageError noScreen) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /** Gives the window another title, and returns when the user has closed it, if it is open. */
  public void awaitDismissal(String title) {
    JTextArea shown = text;
    if (shown != null) {
      EventQueue.invokeLater(() -> ((JDialog) shown.getTopLevelAncestor()).setTitle(title));
    }
    dismissed.join();
  }

  private void add(String message) {
    JTextArea shown = text;
    if (shown == null || dismissed.isDone()) {
      text = open(message);
    } else {
      shown.append("\n\n" + message);
    }
  }

  /** The text is in a field, so that it is never read as HTML, and an address can be copied. */
  private JTextArea open(String message) {
    var field = new JTextArea(message, ROWS, COLUMNS);
    field.setEditable(false);
    field.setLineWrap(true);
    field.setWrapStyleWord(true);
    field.setFont(UIManager.getFont("TextField.font").deriveFont(14f));
    field.setBackground(UIManager.getColor("OptionPane.background"));
    var scroller = new JScrollPane(field);
    scroller.setBorder(null);

    var pane = new JOptionPane(scroller, JOptionPane.PLAIN_MESSAGE);
    var done = new CompletableFuture<Boolean>();
    JDialog dialog = pane.createDialog("rackql");
    pane.addPropertyChangeListener(JOptionPane.VALUE_PROPERTY, event -> done.complete(true));
    dialog.setIconImage(
        Toolkit.getDefaultToolkit().createImage(Resources.bytes("icon.png").orElseThrow()));
    dialog.setModal(false);
    dialog.setAlwaysOnTop(true);
    dialog.setVisible(true);
    dismissed = done;
    return field;
  }
}
