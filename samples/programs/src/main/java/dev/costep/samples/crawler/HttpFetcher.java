package dev.costep.samples.crawler;

import static dev.costep.Coroutines.await;
import static dev.costep.Coroutines.withContext;

import dev.costep.Dispatchers;
import dev.costep.Suspend;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.Jsoup;

/** Makes one request. Cancelling the coroutine aborts the exchange. */
final class HttpFetcher implements Fetcher {
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  @Override
  @Suspend
  public Page fetch(URI address) throws IOException {
    HttpRequest request = HttpRequest.newBuilder(address).build();
    HttpResponse<String> response =
        await(http.sendAsync(request, HttpResponse.BodyHandlers.ofString()));
    if (response.statusCode() >= 500) {
      throw new IOException("status " + response.statusCode());
    }
    return new Page(response.statusCode(), withContext(Dispatchers.cpu(), () -> linksIn(response)));
  }

  private static List<URI> linksIn(HttpResponse<String> response) {
    List<URI> links = new ArrayList<>();
    for (String link :
        Jsoup.parse(response.body(), response.uri().toString())
            .select("a[href]")
            .eachAttr("abs:href")) {
      try {
        links.add(new URI(link.replaceFirst("#.*", "")));
      } catch (URISyntaxException broken) {
        // One bad link should not cost the rest of the page.
      }
    }
    return links;
  }
}
