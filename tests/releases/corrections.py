"""The only ways in which today's service may differ from a release, each under its reason.

A pattern is searched for in the lines that a failing test prints. Keep it as narrow as you can.
"""

import re

NEVER_PROMISED = {
    "an error's wording is for people": r" -> body\.(detail|errors\.\S+\[\d+\]):",
    "hints are computed afresh, by today's CPU": r"/hint/ .* -> body\.moves\[\d+\]\.\w+: was",
    "asking is itself a sign of life": r" -> body\S*\.(online|last_used_at): was",
}

CORRECTED = {}


def unexplained(differences):
    patterns = (NEVER_PROMISED | CORRECTED).values()
    return [line for line in differences if not any(re.search(p, line) for p in patterns)]
