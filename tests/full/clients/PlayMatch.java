import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Plays and reviews a match with the JDK's default client, and prints the answers as JSON. */
public class PlayMatch {
    // Over plain HTTP, this asks for an upgrade to HTTP/2 on every request.
    static final HttpClient CLIENT = HttpClient.newHttpClient();
    static String api;
    static String token;

    public static void main(String[] arguments) throws Exception {
        api = arguments[0] + "/api/v1/";
        String account = send("POST", "players/", """
            {"username": "%s", "password": "correct horse battery"}""".formatted(arguments[1])).body();
        token = find("\"token\":\"(.+?)\"", account);
        String friendly = send("POST", "matches/", """
            {"visibility": "private", "rated": false}""").body();

        HttpResponse<String> created = send("POST", "matches/", """
            {"opponents": [{"kind": "cpu", "level": "expert"}], "rules": {"preset": "short"}}""");
        String path = find("(matches/.+)", created.headers().firstValue("Location").orElseThrow());
        String match = created.body();
        while (match.contains("\"status\":\"active\"")) {
            String move = find("\"legal_moves\":\\[(\\{.+?\\})", match);
            match = (move == null
                ? send("GET", path + "?wait=25", "")
                : send("POST", path + "moves/", move)).body();
        }

        HttpResponse<String> review;
        while ((review = send("GET", path + "review/", "")).statusCode() == 202) {
            Thread.sleep(200);
        }
        System.out.printf(
            "{\"token\": \"%s\", \"friendly\": %s, \"match\": %s, \"review\": %s}%n",
            token, friendly, match, review.body());
    }

    static HttpResponse<String> send(String method, String path, String body) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(api + path))
            .method(method, HttpRequest.BodyPublishers.ofString(body))
            .header("Content-Type", "application/json");
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        HttpResponse<String> response =
            CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() >= 300) {
            throw new IllegalStateException(
                method + " " + path + ": " + response.statusCode() + " " + response.body());
        }
        return response;
    }

    /** The JDK has no JSON reader, and these few values need none. */
    static String find(String pattern, String text) {
        Matcher found = Pattern.compile(pattern).matcher(text);
        return found.find() ? found.group(1) : null;
    }
}
