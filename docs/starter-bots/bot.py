# gander arena hearts --bot "cmd:python3 bot.py" --bot random
import json
import sys


def rank(card):
    return "23456789TJQKA".index(card[0])


def hearts(view, legal):
    """Pass and discard high cards; lead and follow with low ones."""
    by_rank = sorted(legal, key=rank)
    trick = view["trick"]["cards"]
    is_discard = trick and legal[0][1] != trick[0][1]
    return by_rank[-1] if view["phase"] == "passing" or is_discard else by_rank[0]


def ganderpoke(view, legal):
    """Take a face-down card. Lay the Joker, or else the card with the fewest of its rank in hand."""
    if view["gap"] is None:
        row, column = divmod(view["square"].index(None), 5)
        return "abcde"[column] + str(row + 1)
    if "JK" in legal:
        return "JK"
    return min(legal, key=lambda card: sum(held[0] == card[0] for held in view["hand"]))


for line in sys.stdin:
    request = json.loads(line)
    choose = hearts if request["game"] == "hearts" else ganderpoke
    move = choose(request["view"], request["legal"])
    # Without the flush, the reply would wait in a buffer until time ran out.
    print(json.dumps({"id": request["id"], "move": move}), flush=True)
