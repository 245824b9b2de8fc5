// javac Bot.java && gander arena hearts --bot "cmd:java Bot" --bot random
import java.io.*;
import java.util.*;
import java.util.regex.*;

@SuppressWarnings("unchecked")
public class Bot {
  /** Pass and discard high cards; lead and follow with low ones. */
  static String hearts(Map<String, Object> view, List<String> legal) {
    var byRank = new ArrayList<>(legal);
    byRank.sort(Comparator.comparing(card -> "23456789TJQKA".indexOf(card.charAt(0))));
    var trick = ((Map<String, List<String>>) view.get("trick")).get("cards");
    boolean isDiscard = !trick.isEmpty() && legal.get(0).charAt(1) != trick.get(0).charAt(1);
    return byRank.get(view.get("phase").equals("passing") || isDiscard ? byRank.size() - 1 : 0);
  }

  /** Take a face-down card. Lay the Joker, or else the card with the fewest of its rank in hand. */
  static String ganderpoke(Map<String, Object> view, List<String> legal) {
    if (view.get("gap") == null) {
      int cell = ((List<String>) view.get("square")).indexOf(null);
      return "" + "abcde".charAt(cell % 5) + (cell / 5 + 1);
    }
    if (legal.contains("JK")) return "JK";
    var hand = (List<String>) view.get("hand");
    return Collections.min(legal, Comparator.comparing(
        card -> hand.stream().filter(held -> held.charAt(0) == card.charAt(0)).count()));
  }

  public static void main(String[] args) throws IOException {
    var input = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = input.readLine()) != null; ) {
      var request = (Map<String, Object>) parse(line);
      var view = (Map<String, Object>) request.get("view");
      var legal = (List<String>) request.get("legal");
      String move = request.get("game").equals("hearts") ? hearts(view, legal) : ganderpoke(view, legal);
      System.out.println("{\"id\":" + request.get("id") + ",\"move\":\"" + move + "\"}");
    }
  }

  // The JDK reads no JSON. This is enough for requests; a bot with a build can use Gson or Jackson.
  static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[\\[\\]{}]|[-\\w.]+");

  static Object parse(String json) {
    var tokens = new ArrayDeque<String>();
    TOKEN.matcher(json).results().forEach(token -> tokens.add(token.group()));
    return value(tokens);
  }

  static Object value(Deque<String> tokens) {
    String token = tokens.pop();
    if (token.equals("{")) {
      var object = new HashMap<Object, Object>();
      while (!tokens.peek().equals("}")) object.put(value(tokens), value(tokens));
      tokens.pop();
      return object;
    }
    if (token.equals("[")) {
      var list = new ArrayList<Object>();
      while (!tokens.peek().equals("]")) list.add(value(tokens));
      tokens.pop();
      return list;
    }
    if (token.startsWith("\"")) return token.substring(1, token.length() - 1);
    if (token.equals("null")) return null;
    if (token.equals("true") || token.equals("false")) return Boolean.valueOf(token);
    return Long.valueOf(token);
  }
}
