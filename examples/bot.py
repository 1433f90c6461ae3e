"""A bot for the table game that leaves the deduction to its host. Try it with:

    diplomat table arena --bots "exec:python3 examples/bot.py,counter,counter,counter" --games 200
"""

import json
import math
import sys

# Players seldom request a card that they hold, and go for ranks that they hold some of.
NAMED_THE_CARD, NAMED_ITS_RANK = 0.1, 2


def host_odds():
    """For each card now in a hand, each seat's chance of holding it."""
    print("odds", flush=True)
    for line in sys.stdin:
        if line.startswith("odds "):
            return json.loads(line.removeprefix("odds "))["cards"]
    sys.exit()


def likeliest_holder(card, chances, requested):
    """Returns the chance that the best guess is right, and that guess."""
    weights = {}
    for seat, chance in enumerate(chances, start=1):
        if (seat, card) in requested:
            chance *= NAMED_THE_CARD
        elif any((seat, card[0] + suit) in requested for suit in "CDHS"):
            chance *= NAMED_ITS_RANK
        weights[seat] = chance
    holder = max(weights, key=weights.get)
    return weights[holder] / sum(weights.values()), holder


def choose(me, ranks, requested):
    guesses = {rank: [] for rank in ranks}
    for card, chances in host_odds().items():
        if chances[me - 1] == 0:
            guesses[card[0]].append((*likeliest_holder(card, chances, requested), card))
    rank = max(ranks, key=lambda r: (math.prod(chance for chance, _, _ in guesses[r]), not guesses[r]))
    if not guesses[rank]:
        return f"claim {rank}"
    # The riskiest card comes first, so that a miss leaves little on the table.
    _, holder, card = min(guesses[rank])
    return f"lay {holder} {card}"


def main():
    me, ranks, requested = 0, [], set()
    for line in sys.stdin:
        match line.split():
            case ["seat", seat]:
                me, requested = int(seat), set()
            case ["ranks", letters]:
                ranks = list(letters)
            case [_, "claim", rank]:
                ranks.remove(rank)
            case [seat, "lay", _, card, _]:
                requested.add((int(seat), card))
            case ["go"]:
                print(choose(me, ranks, requested), flush=True)
            case ["quit"]:
                return


if __name__ == "__main__":
    main()
