package dev.tenon.internal.format.s3;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stands before the server on loopback, notes each request, and spoils those that a test picks. */
final class Front implements Closeable {
    record Request(String method, String target, String head) {
        String header(String name) {
            Matcher found = Pattern.compile("(?im)^" + name + ": (.*)$").matcher(head);
            return found.find() ? found.group(1) : "";
        }

        boolean reads(String name) {
            return method.equals("GET") && target.endsWith("/" + name);
        }

        boolean sendsPiece() {
            return target.contains("partNumber=");
        }

        boolean completes() {
            return method.equals("POST") && target.contains("uploadId=");
        }
    }

    /** What becomes of a request. {@code server} passes it on, and returns the answer. */
    interface Fate {
        void meet(Exchange server, Socket client) throws IOException;
    }

    interface Exchange {
        byte[] answer() throws IOException;
    }

    static final Fate PASS = (server, client) -> client.getOutputStream().write(server.answer());
    static final Fate SILENCE = (server, client) -> client.getInputStream().read();
    static final Fate BREAK_OFF = (server, client) -> {
        byte[] answer = server.answer();
        client.getOutputStream().write(answer, 0, answer.length * 2 / 3);
    };

    final List<Request> requests = new CopyOnWriteArrayList<>();
    volatile Function<Request, Fate> fates = request -> PASS;

    private final ServerSocket listener = new ServerSocket(0, 100, InetAddress.getLoopbackAddress());
    private final int serverPort;

    Front(int serverPort) throws IOException {
        this.serverPort = serverPort;
        inBackground(() -> {
            while (!listener.isClosed()) {
                Socket client = listener.accept();
                inBackground(() -> serve(client));
            }
        });
    }

    static Fate error(int status, String code, String message) {
        String body = "<Error><Code>" + code + "</Code><Message>" + message + "</Message></Error>";
        String head = "HTTP/1.1 " + status + " No\r\nConnection: close\r\nContent-Length: " + body.length();
        return (server, client) -> client.getOutputStream().write((head + "\r\n\r\n" + body).getBytes(ISO_8859_1));
    }

    int port() {
        return listener.getLocalPort();
    }

    private static void inBackground(Closeable work) {
        Thread thread = new Thread(() -> {
            try {
                work.close();
            } catch (IOException hungUp) {
                // The client may do that at any time.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    private void serve(Socket client) throws IOException {
        try (client) {
            InputStream in = new BufferedInputStream(client.getInputStream());
            String head = readHead(in);
            String[] words = head.split(" ", 3);
            Request request = new Request(words[0], words[1], head);
            if (!request.header("Expect").isEmpty()) {
                client.getOutputStream().write("HTTP/1.1 100 Continue\r\n\r\n".getBytes(ISO_8859_1));
            }
            byte[] body = in.readNBytes(Integer.parseInt("0" + request.header("Content-Length")));
            requests.add(request);
            fates.apply(request).meet(() -> forward(head, body), client);
        }
    }

    private static String readHead(InputStream in) throws IOException {
        ByteArrayOutputStream head = new ByteArrayOutputStream();
        for (int lastFour = 0; lastFour != 0x0D0A0D0A; ) {
            int next = in.read();
            if (next < 0) {
                throw new IOException("no request");
            }
            head.write(next);
            lastFour = lastFour << 8 | next;
        }
        return head.toString(ISO_8859_1);
    }

    private byte[] forward(String head, byte[] body) throws IOException {
        try (Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort)) {
            OutputStream out = server.getOutputStream();
            out.write(
                    (head.replaceAll("(?im)^(Connection|Expect): .*\r\n", "").strip() + "\r\nConnection: close\r\n\r\n")
                            .getBytes(ISO_8859_1));
            out.write(body);
            return server.getInputStream().readAllBytes();
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
