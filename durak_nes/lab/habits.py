"""Normal's habits, written as bounds on its weights. Tuning stays within them, so Normal keeps its style."""

from durak_nes.ai.weights import Profile, Weights

TEN, ACE, JOKER = 8, 12, 13
FULLEST_TABLE = 11
# Tuning never changes these weights. Each is a habit in itself, or only keeps games from circling.
FIXED = ("chance.", "idle.", "mind.", "transfer.", "take.hopeless", "lead.high", "defend.high")


def margins(weights: Profile) -> dict[str, int]:
    """Each habit holds while its margin is above zero."""
    w = weights
    rank, rank_end = w["value.rank"], w["value.rank_end"]
    trump, cheapest_trump = w["value.trump"], min(w["value.trump"], w["value.trump_late"])
    joker = w["value.joker"] + JOKER * rank
    joker_end = w["value.joker_end"] + JOKER * rank_end
    joker_on_threat = joker_end + w["defend.joker_end"] - w["defend.threat"]
    dearest_trump_end = w["value.trump_end"] + ACE * rank_end + w["defend.trump"]
    lone_take = w["take.base"] + w["take.card"]
    easiest_take = lone_take - 3 * w["take.exposed"] - ACE * w["take.rank"] - w["take.trump"]
    exposed, dearest_trump = 3 * w["defend.exposed"], max(w["value.trump"], w["value.trump_late"])
    best_lead = max(2 * w["lead.pair"] + w["lead.spent"], w["lead.pair"] + 2 * w["lead.spent"], 3 * w["lead.spent"])
    best_lead_end = 3 * max(w["lead.pair_end"], w["lead.spent_end"])
    pressed = w["throw.base"] + w["throw.press"]
    return {
        "leads plain cards first": cheapest_trump + w["lead.trump"] - ACE * rank,
        "spends trumps reluctantly to the end": w["value.trump_end"] + w["lead.trump"] - 5 * rank_end,
        "stops saving trumps once the talon is empty": cheapest_trump - w["value.trump_end"],
        "leads no ace over a plain 10": (ACE - TEN) * (rank - w["lead.high"]) - best_lead,
        "leads pairs by choice": min(w["lead.pair"] - rank, w["lead.pair_end"] - rank_end),
        "holds jokers while the talon lasts": joker - trump - w["lead.trump"] - ACE * rank,
        "then attacks with them": w["lead.joker_end"] - joker_end - best_lead_end,
        "beats with the cheapest card": min(rank - w["defend.high"], rank_end) - exposed,
        "beats in suit before it trumps": cheapest_trump + w["defend.trump"] - ACE * rank,
        "does so at the end too": w["value.trump_end"] + w["defend.trump"] - ACE * rank_end,
        "beats with no joker while the talon lasts": joker
        + w["defend.joker"]
        - w["take.base"]
        - w["take.duel"]
        - FULLEST_TABLE * w["take.card"],
        "then answers a threat with one": w["take.end"] + w["take.card"] - joker_on_threat,
        "but beats a trump with a trump if it can": joker_on_threat - dearest_trump_end,
        "beats with any plain card": easiest_take - ACE * rank - exposed,
        "and with a trump up to the 10": easiest_take - dearest_trump - TEN * rank - w["defend.trump"] - exposed,
        "however many trumps it has spent": w["take.card"] + 1 - w["take.trump"],
        "takes to keep a high trump": trump
        + ACE * rank
        + w["defend.trump"]
        + exposed
        + 3 * w["take.exposed"]
        - lone_take,
        "beats with any trump at the end": w["take.end"] + w["take.card"] - dearest_trump_end - exposed,
        "throws plain cards freely": min(w["throw.base"] - ACE * rank, w["throw.end"] - ACE * rank_end),
        "throws no trump while the talon lasts": cheapest_trump - w["throw.base"],
        "unless the defender has few cards": pressed - trump - 4 * rank,
        "throws trumps at the end": w["throw.end"] - w["value.trump_end"] - 4 * rank_end,
        "throws no joker while the talon lasts": joker - pressed,
        "unless such a defender is in trouble": pressed + w["throw.trouble"] - w["throw.gift"] - joker,
        "looks for a card that can't be beaten": min(w["lead.unbeatable"], w["throw.unbeatable"]) - 2 * rank_end,
        "goes for a player who is nearly out": w["lead.press"] - rank_end,
    }


def shortfall(weights: Profile) -> int:
    return sum(max(1 - margin, 0) for margin in margins(weights).values())


def mended(weights: Profile) -> Profile:
    """Moves the weights towards Normal's defaults, only as far as it takes to keep every habit."""
    defaults = {name: value for name, value in Weights().profile("normal").items() if not name.startswith(FIXED)}
    steps = (
        weights | {name: round(weights[name] + (goal - weights[name]) * step / 100) for name, goal in defaults.items()}
        for step in range(101)
    )
    return next(nearer for nearer in steps if not shortfall(nearer))
