package dev.costep.samples.crawler;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;

/** A small site on loopback whose pages misbehave as their names say. */
final class UnreliableSite implements AutoCloseable {
  private static final String HOME =
      "<a href=about#team>.</a><a href=flaky>.</a><a href=slow-once>.</a><a href=stuck>.</a><a href=missing>.</a>";

  /** The paths of the responses that a client hung up on. */
  final BlockingQueue<String> aborted = new LinkedBlockingQueue<>();

  private final Map<String, Integer> hits = new ConcurrentHashMap<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server;

  UnreliableSite() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.setExecutor(threads);
    server.createContext("/", this::answer);
    server.start();
  }

  URI home() {
    return URI.create("http://localhost:" + server.getAddress().getPort() + "/");
  }

  private void answer(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    int hit = hits.merge(path, 1, Integer::sum);
    try (exchange) {
      if (path.equals("/stuck") || (path.equals("/slow-once") && hit == 1)) {
        trickle(exchange);
        aborted.add(path);
      } else {
        int status = path.equals("/missing") ? 404 : path.equals("/flaky") && hit <= 2 ? 503 : 200;
        exchange.sendResponseHeaders(status, 0);
        exchange
            .getResponseBody()
            .write((path.equals("/") ? HOME : "<a href=/>home</a>").getBytes(UTF_8));
      }
    }
  }

  /** Returns when the client has hung up, or the site closes. */
  private static void trickle(HttpExchange exchange) {
    try {
      exchange.sendResponseHeaders(200, 0);
      while (true) {
        exchange.getResponseBody().write(' ');
        exchange.getResponseBody().flush();
        Thread.sleep(10);
      }
    } catch (IOException | InterruptedException over) {
      // That is the end which this waits for.
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
