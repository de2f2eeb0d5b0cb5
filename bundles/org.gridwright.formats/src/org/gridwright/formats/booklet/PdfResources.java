package org.gridwright.formats.booklet;

import static org.gridwright.formats.booklet.PdfSyntax.formatOperands;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.gridwright.model.Area;

/** The forms and opacities that all pages of a document share. */
final class PdfResources {
  private final PDDocument document;
  private final COSDictionary forms;
  private final COSDictionary formResources = new COSDictionary();
  private final COSDictionary opacities;

  PdfResources(PDDocument document, COSDictionary resources) {
    this.document = document;
    forms = PdfDocument.addDictionary(resources, COSName.XOBJECT);
    opacities = PdfDocument.addDictionary(resources, COSName.EXT_G_STATE);
    opacities.setDirect(false);
    formResources.setItem(COSName.EXT_G_STATE, opacities);
  }

  /** Returns the name of a new form, which is clipped to {@code bounds}, scaled and then moved. */
  String embedForm(String content, Area bounds, float unit, float origin) {
    String name = "T" + forms.size();
    try {
      COSStream form = PdfDocument.createStream(document, content);
      form.setItem(COSName.TYPE, COSName.XOBJECT);
      form.setItem(COSName.SUBTYPE, COSName.FORM);
      form.setItem(
          COSName.BBOX,
          PdfDocument.createNumberArray(
              bounds.x(), bounds.y(), bounds.getRight(), bounds.getBottom()));
      form.setItem(COSName.MATRIX, PdfDocument.createNumberArray(unit, 0, 0, unit, origin, origin));
      form.setItem(COSName.RESOURCES, formResources);
      forms.setItem(name, form);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return name;
  }

  /**
   * Returns the operators that save the graphics state and set {@code color}. Neutral colors use
   * DeviceGray, which a press prints with black ink alone.
   */
  String formatColor(int color) {
    int alpha = color >>> 24;
    String state = "q ";
    if (alpha < 255) {
      COSDictionary opacity = PdfDocument.addDictionary(opacities, COSName.getPDFName("A" + alpha));
      opacity.setFloat(COSName.CA, alpha / 255f);
      opacity.setFloat(COSName.CA_NS, alpha / 255f);
      state += "/A" + alpha + " gs ";
    }
    double red = (color >> 16 & 255) / 255.0;
    double green = (color >> 8 & 255) / 255.0;
    double blue = (color & 255) / 255.0;
    boolean isNeutral = red == green && green == blue;
    String operands = isNeutral ? formatOperands(red) : formatOperands(red, green, blue);
    return state + operands + (isNeutral ? "g " : "rg ") + operands + (isNeutral ? "G " : "RG ");
  }
}
