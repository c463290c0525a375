"""Names for guests that one person could say to another, such as `guest-calm-otter-42`."""

import secrets
from collections.abc import Iterator
from itertools import count

_QUALITIES = """
    amber blue bold brave brisk calm clever coral cosy deft eager early fair fine fleet gentle
    glad gold grand green happy hardy jade jolly keen kind lively lucky merry mild misty neat
    nimble noble polar proud quick quiet rapid royal silver snowy solar steady sunny swift warm wise
"""
_ANIMALS = """
    badger bear bison camel crane deer dove eagle eider elk falcon finch fox gecko gull hare
    hawk heron ibis koala lark lemur lion llama lynx marten moose newt orca osprey otter owl
    panda puffin puma raven robin salmon seal stork swan tern tiger trout walrus wolf wren zebra
"""


def candidates() -> Iterator[str]:
    """Without end. The number grows longer as they turn out to be taken."""
    qualities, animals = _QUALITIES.split(), _ANIMALS.split()
    for tried in count():
        least = 10 ** (1 + tried // 2)
        number = least + secrets.randbelow(9 * least)
        yield f"guest-{secrets.choice(qualities)}-{secrets.choice(animals)}-{number}"
