package dev.tenon.internal.format.xlsx;

import dev.tenon.internal.format.CellMark;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The styles of a workbook that is being written, numbered as they are first used. */
final class CellStyles {
    private static final int FIRST_CUSTOM_FORMAT = 164;

    private final Map<Style, Integer> numbers = new LinkedHashMap<>(Map.of(Style.PLAIN, 0));

    /** What sets a cell apart, besides its number format. */
    enum Look {
        PLAIN(0, 0, ""),
        HEADER(1, 2, ""),
        /** Above numbers and dates, and clear of the filter's button. */
        RIGHT_HEADER(1, 2, "<alignment horizontal=\"right\" indent=\"2\"/>"),
        OLD(1, 3, ""),
        NEW(1, 4, ""),
        REMOVED(0, 5, ""),
        ADDED(0, 6, "");

        private final int font;
        private final int fill;
        private final String alignment;

        /** Fonts and fills go by their places in the lists of {@link #toXml}. */
        Look(int font, int fill, String alignment) {
            this.font = font;
            this.fill = fill;
            this.alignment = alignment;
        }

        static Look of(CellMark mark) {
            return switch (mark) {
                case NONE -> PLAIN;
                case OLD -> OLD;
                case NEW -> NEW;
                case REMOVED -> REMOVED;
                case ADDED -> ADDED;
            };
        }
    }

    /** @param isQuoted whether it is text that stays text when someone edits the cell, as if typed after a {@code '} */
    record Style(NumberFormat format, Look look, boolean isQuoted) {
        static final Style PLAIN = new Style(NumberFormat.GENERAL, Look.PLAIN, /* isQuoted= */ false);
    }

    int numberOf(Style style) {
        return numbers.computeIfAbsent(style, unused -> numbers.size());
    }

    /** The first two fills are reserved, and readers warn of a workbook that has no style called Normal. */
    String toXml() {
        Map<String, Integer> idOfCode = new HashMap<>();
        StringBuilder formats = new StringBuilder();
        StringBuilder cells = new StringBuilder();
        for (Style style : numbers.keySet()) {
            String code = style.format.code();
            if (!code.isEmpty() && idOfCode.putIfAbsent(code, FIRST_CUSTOM_FORMAT + idOfCode.size()) == null) {
                formats.append("<numFmt numFmtId=\"" + idOfCode.get(code) + "\" formatCode=\"" + Escapes.markup(code)
                        + "\"/>");
            }
            cells.append("<xf numFmtId=\"" + idOfCode.getOrDefault(code, style.format.builtInId())
                    + "\" fontId=\"" + style.look.font + "\" fillId=\"" + style.look.fill
                    + "\" borderId=\"0\" xfId=\"0\""
                    + " applyNumberFormat=\"1\" applyFont=\"1\" applyFill=\"1\" applyAlignment=\"1\""
                    + (style.isQuoted ? " quotePrefix=\"1\">" : ">") + style.look.alignment + "</xf>");
        }
        return "<styleSheet xmlns=\"" + BookWriter.MAIN + "\">"
                + (idOfCode.isEmpty() ? "" : "<numFmts count=\"" + idOfCode.size() + "\">" + formats + "</numFmts>")
                + """
                <fonts count="2">
                <font><sz val="11"/><name val="Calibri"/><family val="2"/></font>
                <font><b/><sz val="11"/><name val="Calibri"/><family val="2"/></font>
                </fonts>
                <fills count="7">
                <fill><patternFill patternType="none"/></fill>
                <fill><patternFill patternType="gray125"/></fill>
                <fill><patternFill patternType="solid"><fgColor rgb="FFE7EBF0"/></patternFill></fill>
                <fill><patternFill patternType="solid"><fgColor rgb="FFF8B9B3"/></patternFill></fill>
                <fill><patternFill patternType="solid"><fgColor rgb="FFA9E2B8"/></patternFill></fill>
                <fill><patternFill patternType="solid"><fgColor rgb="FFFDE9E7"/></patternFill></fill>
                <fill><patternFill patternType="solid"><fgColor rgb="FFE4F5E8"/></patternFill></fill>
                </fills>
                <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
                <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
                """
                + "<cellXfs count=\"" + numbers.size() + "\">" + cells + "</cellXfs>"
                + "<cellStyles count=\"1\"><cellStyle name=\"Normal\" xfId=\"0\" builtinId=\"0\"/></cellStyles>"
                + "</styleSheet>";
    }
}
