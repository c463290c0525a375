"""The only ways in which today's service may differ from a release, each under its reason.

A pattern is searched for in the lines that a failing test prints. Keep it as narrow as you can.
"""

import re

NEVER_PROMISED = {
    "an error's wording is for people": r" -> body\.(detail|errors\.\S+\[\d+\]):",
    "hints are computed afresh, by today's CPU": r"/hint/ .* -> body\.moves\[\d+\]\.\w+: was",
    "asking is itself a sign of life": r" -> body\S*\.(online|last_used_at): was",
}

CORRECTED = {
    "promised seeds are replaced in a new place": r"me/next-commitment/ .* -> body\.commitment:",
    "a tournament that rates nothing says so": (
        r"^GET (tournaments/|me/export/).* -> body\S*\.rated: was True, is False"
    ),
    "earned is a share of the match, and luck the result less that": (
        r" -> body\S*\.(seats\[\d\]|skill)\.(earned|luck): was -?\d"
    ),
    "a block by either player stands in the way": (
        r" -> body\.title: was 'You are blocked', is 'A block stands in the way'$"
    ),
    "a forfeit makes nobody a different rival, and the first two releases' ladders are forfeits": (
        r"^GET leaderboards/duel/(\?limit=1)? by \w+ -> body\."
        r"(results: had [12] items, has 0|next: was '\S+', is None)$"
        r"|\.ratings\.duel\.(rank: was [12], is None|unranked_reason: was None, is 'few_rivals')$"
    ),
    "a leaderboard's cursor has no rank": r"^GET leaderboards/\w+/\?cursor=",
}


def less_replaced_seeds(answer):
    """Without the commitments of waiting tables, whose seeds are replaced in a new place."""
    if isinstance(answer, list):
        return [less_replaced_seeds(item) for item in answer]
    if not isinstance(answer, dict):
        return answer
    if answer.get("status") == "waiting" and answer.get("fairness"):
        fairness = {
            name: value for name, value in answer["fairness"].items() if name != "commitment"
        }
        return answer | {"fairness": fairness}
    return {name: less_replaced_seeds(value) for name, value in answer.items()}


def unexplained(differences):
    patterns = (NEVER_PROMISED | CORRECTED).values()
    return [line for line in differences if not any(re.search(p, line) for p in patterns)]
