package dev.tenon.internal.format.xlsx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The number format of each cell style. Those of conditional formatting change only how a cell looks, and are not read. */
final class Styles {
    /** Excel allows a sixteenth of this. */
    private static final int MAX_STYLES = 1 << 20;

    private static final int MAX_FORMATS = 1 << 16;

    private final List<NumberFormat> formatOfStyle = new ArrayList<>();

    void load(Archive archive, String part) throws IOException {
        Map<Integer, NumberFormat> formats = new HashMap<>();
        String list = "";
        try (XmlPart xml = archive.open(part, 3)) {
            while (xml.nextBelow(0)) {
                list = xml.depth() == 2 ? xml.name() : list;
                if (xml.name().equals("Choice")) {
                    // The Fallback that follows says the same without a program's own additions.
                    xml.skip();
                } else if (list.equals("numFmts") && xml.name().equals("numFmt")) {
                    formats.put(formatId(xml), NumberFormat.ofCode(xml.attribute("formatCode")));
                } else if (list.equals("cellXfs") && xml.name().equals("xf")) {
                    formatOfStyle.add(formats.computeIfAbsent(formatId(xml), NumberFormat::ofBuiltIn));
                }
                if (formatOfStyle.size() > MAX_STYLES || formats.size() > MAX_FORMATS) {
                    throw XmlPart.damaged("it has more styles than a workbook can hold");
                }
            }
        }
    }

    /** Some programs write -1 for none. */
    private static int formatId(XmlPart xml) throws IOException {
        String id = xml.attribute("numFmtId");
        return id.equals("-1") ? -1 : XmlPart.count(id);
    }

    NumberFormat formatOf(int style) {
        return style < formatOfStyle.size() ? formatOfStyle.get(style) : NumberFormat.GENERAL;
    }
}
