import json
from pathlib import Path

RULE_CASES = json.loads((Path(__file__).parents[1] / "rule-cases.json").read_text())
