package dev.tenon.internal.words;

import java.io.Serializable;

/**
 * Spells the options that a message advises. A reading option with no table goes to every table, and so would damage
 * those that were read rightly.
 *
 * @param subject the table as reading options call it, which in a query is not its alias; or a column
 */
public record Advice(String subject) implements Serializable {
    /** For a table whose name is not known. */
    public static final Advice ANY_TABLE = new Advice("TABLE");

    /** {@code --quote sales=none}, ready for a shell. */
    public String option(String name, String value) {
        return name + " " + Words.printable(Words.shellWord(subject + "=" + value));
    }

    /** The reason to give for a row with invalid bytes. Most encodings take any bytes, so none is guessed. */
    public String invalidBytes(String encoding) {
        return "the row has bytes that are not valid " + encoding + ". Name the file's encoding: "
                + (encoding.equals("UTF-8")
                        ? option("--encoding", "windows-1252") + " if the text is Western European. Others are"
                                + " windows-1250 (Central European), windows-1251 (Cyrillic), GB18030 or Big5 (Chinese),"
                                + " windows-31j (Shift_JIS, Japanese) and EUC-KR (Korean). A wrong one garbles the text"
                        : option("--encoding", "NAME"));
    }
}
