package dev.tenon.internal.data.key;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;

/** Names of people, places and firms, reduced to the letters and digits that tell them apart. */
public final class NameKeyEncoder implements KeyEncoder {
    /** In {@link #appendWords}, it ends the name and then the legal form. UTF-8 never has it. */
    public static final byte END_OF_NAME = (byte) 0xFF;

    /** In {@link #appendWords}, it takes the place of the space before the first bracket. */
    public static final byte ASIDE = '\t';

    private static final ByteSet LEGAL_FORMS = ByteSet.ofTexts(List.of(
            ("inc incorporated corp corporation co company cos companies ltd limited llc llp lp lllp plc pllc pty pte pvt"
                            + " gmbh mbh ag kg kgaa ohg ug ev se sa sas sarl sl slu srl sro spzoo snc cie ltda lda"
                            + " sadecv bv bvba nv ab as asa aps oy oyj kk kft zrt bhd sdn"
                            + " limitedliabilitycompany publiclimitedcompany limitedpartnership aktiengesellschaft")
                    .split(" ")));

    /** Words in their own right, and so legal forms only with their points. */
    private static final ByteSet DOTTED_FORMS = ByteSet.ofTexts(List.of("spa", "pc", "na", "doo"));

    private static final ByteSet ARTICLE = ByteSet.ofTexts(List.of("the"));
    private static final ByteSet CONJUNCTION = ByteSet.ofTexts(List.of("and", "et", "und"));

    /** "S.A. de C.V." has five. */
    private static final int MAX_WORDS_IN_FORM = 5;

    private static final byte[] AND = "and".getBytes(UTF_8);

    /** Letters whose accent Unicode does not take apart from them. */
    private static final String FUSED = "øłđðħıŧæœþ";

    private static final List<String> UNFUSED = List.of("o", "l", "d", "d", "h", "i", "t", "ae", "oe", "th");

    private final CaselessKeyEncoder caseless = new CaselessKeyEncoder();
    private final Block folded = new Block();
    private final Block letters = new Block();

    /** Where each word starts among the letters, and after the last where they end. */
    private int[] starts = new int[16];

    private int words;

    /** The first word after an opening bracket. */
    private int firstAside;

    @Override
    public boolean append(Value value, Block out) {
        folded.clear();
        if (!caseless.append(value, folded)) {
            return false;
        }
        splitIntoWords();
        if (words == 0) {
            // Names of only punctuation would else all be one.
            return caseless.append(value, out);
        }
        int first = startOfName();
        int end = endOfName(first);
        out.append(letters.bytes(), starts[first], starts[end] - starts[first]);
        return true;
    }

    /** As {@link #append}, but with a space after each word, and then the legal form between two {@link #END_OF_NAME}. */
    public void appendWords(Value value, Block out) {
        folded.clear();
        caseless.append(value, folded);
        splitIntoWords();
        if (words == 0) {
            caseless.append(value, out);
        }
        int first = startOfName();
        int end = endOfName(first);
        for (int word = first; word < end; word++) {
            out.append(letters.bytes(), starts[word], starts[word + 1] - starts[word]);
            out.append(word + 1 == firstAside ? ASIDE : (byte) ' ');
        }
        out.append(END_OF_NAME);
        out.append(letters.bytes(), starts[end], starts[words] - starts[end]);
        out.append(END_OF_NAME);
    }

    private int startOfName() {
        return words > 1 && spell(0, 1, ARTICLE) ? 1 : 0;
    }

    private void splitIntoWords() {
        for (int at = 0; at < folded.length(); at++) {
            if (folded.bytes()[at] < 0) {
                String plain = withoutAccents(new String(folded.bytes(), 0, folded.length(), UTF_8));
                folded.clear();
                folded.append(plain);
                break;
            }
        }
        letters.clear();
        words = 0;
        firstAside = Integer.MAX_VALUE;
        for (int at = 0; at < folded.length(); at++) {
            byte character = folded.bytes()[at];
            if (character == '&') {
                endWord();
                letters.append(AND);
                endWord();
            } else if (character < 0 || !(isPunctuation(character) || Character.isISOControl(character))) {
                letters.append(character);
            } else if (character != '\'' && character != '`') {
                endWord();
                firstAside = character == '(' && words > 0 ? Math.min(firstAside, words) : firstAside;
            }
        }
        endWord();
    }

    private void endWord() {
        if (letters.length() > starts[words]) {
            if (++words == starts.length) {
                starts = Arrays.copyOf(starts, 2 * words);
            }
            starts[words] = letters.length();
        }
    }

    /** Other scripts' marks are vowels or make other letters, so only the accents of European alphabets go. */
    private static String withoutAccents(String text) {
        StringBuilder plain = new StringBuilder();
        String unmarked = text.replace("™", "").replace("®", "").replace('´', '\'');
        String folded = LookAlike.fold(NormalForms.of(unmarked, Normalizer.Form.NFKC));
        String parts = NormalForms.of(folded, Normalizer.Form.NFD);
        for (int index = 0; index < parts.length(); index++) {
            char part = parts.charAt(index);
            if (FUSED.indexOf(part) >= 0) {
                plain.append(UNFUSED.get(FUSED.indexOf(part)));
            } else if ("‘’ʻʼ".indexOf(part) < 0 && (part < 0x300 || part > 0x36F)) {
                plain.append(part >= 0x80 && isPunctuation(part) ? ' ' : part);
            }
        }
        return NormalForms.of(plain, Normalizer.Form.NFC);
    }

    private static boolean isPunctuation(int character) {
        return switch (Character.getType(character)) {
            case Character.SPACE_SEPARATOR,
                    Character.CONNECTOR_PUNCTUATION,
                    Character.DASH_PUNCTUATION,
                    Character.START_PUNCTUATION,
                    Character.END_PUNCTUATION,
                    Character.INITIAL_QUOTE_PUNCTUATION,
                    Character.FINAL_QUOTE_PUNCTUATION,
                    Character.OTHER_PUNCTUATION,
                    Character.MODIFIER_SYMBOL -> true;
            default -> false;
        };
    }

    /** Legal forms come in runs, as in "GmbH & Co. KG". One word always stays. */
    private int endOfName(int first) {
        int end = words;
        for (int start = startOfForm(first, end); start < end; start = startOfForm(first, end)) {
            end = start - 1 > first && spell(start - 1, start, CONJUNCTION) ? start - 1 : start;
        }
        return end;
    }

    /** The first word of the longest legal form that ends there; else {@code end}. */
    private int startOfForm(int first, int end) {
        for (int start = Math.max(first + 1, end - MAX_WORDS_IN_FORM); start < end; start++) {
            if (spell(start, end, LEGAL_FORMS) || (end - start > 1 && spell(start, end, DOTTED_FORMS))) {
                return start;
            }
        }
        return end;
    }

    private boolean spell(int firstWord, int endWord, ByteSet anyOf) {
        return anyOf.contains(letters.bytes(), starts[firstWord], starts[endWord]);
    }
}
