package dev.rackql.testing;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.util.Arrays;
import java.util.function.BiPredicate;

/** Reads a QR code as a camera does, with another library than the one that draws ours. */
public final class QrReader {
  private static final int PIXELS = 4;

  private QrReader() {}

  public static String read(int width, int height, BiPredicate<Integer, Integer> isDark)
      throws ReaderException {
    int[] pixels = new int[width * height * PIXELS * PIXELS];
    Arrays.setAll(
        pixels,
        i ->
            isDark.test(i % (width * PIXELS) / PIXELS, i / (width * PIXELS) / PIXELS)
                ? 0
                : 0xffffff);
    var picture = new RGBLuminanceSource(width * PIXELS, height * PIXELS, pixels);
    return new QRCodeReader().decode(new BinaryBitmap(new HybridBinarizer(picture))).getText();
  }
}
