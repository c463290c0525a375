"""Does a record hold? Its deals must follow from its seed, and its moves lead to its result."""

from games import engine
from games.engine.words import gettext as _
from games.records.record import InvalidRecord, Record
from games.records.shuffling import commitment_to, shuffle


def checked_steps(record: Record) -> list[engine.Step]:
    """Every step of the match, or InvalidRecord with the first thing that is wrong."""
    _check_deals(record)
    steps: list[engine.Step] = []
    try:
        for step in engine.replay(record.start, record.deals, record.actions):
            steps.append(step)
    except engine.IllegalMove as error:
        index = sum(step.action is not None for step in steps)
        which = _("Move {number} ({place}) is illegal: {code}.").format(
            number=index + 1,
            place=f"moves.{index}, {_described(record.actions[index])}",
            code=error.code,
        )
        raise InvalidRecord(f"{which} {error.message}") from None
    _check_ending(record, steps[-1].after if steps else record.start)
    return steps


def _check_deals(record: Record) -> None:
    if not record.deals:
        raise InvalidRecord(_("deals is empty, and every match has a deal."))
    if not record.fairness or not (seed := record.fairness.seed):
        return
    if commitment_to(seed) != record.fairness.commitment:
        raise InvalidRecord(_("fairness.seed does not match the commitment."))
    for index, deal in enumerate(record.deals):
        if deal != shuffle(seed, record.fairness.entropy, index + 1):
            raise InvalidRecord(
                _(
                    "The deal of hand {number} (deals.{index}) does not follow from the seed."
                ).format(number=index + 1, index=index)
            )


def _check_ending(record: Record, final: engine.State) -> None:
    if final.places is None:
        raise InvalidRecord(_("The moves stop before the match is over."))
    if final.hand_number < len(record.deals):
        raise InvalidRecord(
            _("deals.{hand_number} is never dealt: the match is over by then.").format(
                hand_number=final.hand_number
            )
        )
    if record.scores != final.scores:
        raise InvalidRecord(
            _("scores is not the moves' result, {scores}.").format(scores=list(final.scores))
        )
    if record.places != final.places:
        raise InvalidRecord(
            _("places is not the moves' result, {places}.").format(places=list(final.places))
        )


def _described(action: engine.Action) -> str:
    seat, move = action
    if isinstance(move, engine.Forfeit):
        return f"seat {seat}: forfeit"
    return " ".join(str(part) for part in (f"seat {seat}:", *move) if part is not None)
