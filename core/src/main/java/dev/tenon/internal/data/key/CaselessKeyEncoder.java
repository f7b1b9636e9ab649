package dev.tenon.internal.data.key;

/** Keys that differ only in letter case. */
final class CaselessKeyEncoder extends TextKeyEncoder {
    @Override
    String respell(String normal) {
        return LookAlike.fold(normal);
    }

    @Override
    public int copyIfPlain(byte[] text, int from, int to, byte[] target, int at) {
        return PlainText.copyFolded(text, from, to, target, at);
    }
}
