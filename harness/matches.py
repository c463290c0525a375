"""Random matches, played on the engine alone."""

from games import engine


def shuffled(rng):
    return rng.sample(engine.TILES, len(engine.TILES))


def random_rules(rng, longest=20):
    options = {name: rng.choice(allowed) for name, allowed in engine.OPTIONS.items()}
    return engine.Rules(**options | {"target": rng.randint(1, longest)})


def random_steps(rng, state, forfeit_chance=0.0):
    """Every step of a match in which each seat picks any of its legal moves."""
    while not state.is_over:
        action = None
        if state.needs_deal:
            after, events = engine.deal(state, shuffled(rng))
        elif rng.random() < forfeit_chance:
            seat = rng.choice([s for s in range(state.seats) if s not in state.forfeits])
            action = engine.Action(seat, engine.Forfeit("resigned"))
            after, events = engine.forfeit(state, seat)
        else:
            action = engine.Action(state.turn, rng.choice(engine.legal_moves(state)))
            after, events = engine.apply(state, action.move)
        yield engine.Step(state, action, after, events)
        state = after


def with_hidden_tiles_swapped(rng, state, seat):
    """The same match as far as `seat` can tell, with every other hidden tile moved about."""
    others = [tiles for number, tiles in enumerate(state.seat_tiles) if number != seat]
    hidden = [tile for tiles in (*others, state.boneyard) for tile in tiles]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(tiles):
        return tuple(swap.get(tile, tile) for tile in tiles)

    return state._replace(
        seat_tiles=tuple(tuple(sorted(swapped(tiles))) for tiles in state.seat_tiles),
        boneyard=swapped(state.boneyard),
        forced_lead=swap.get(state.forced_lead, state.forced_lead),
        history=tuple(
            engine.Drew(event.seat, swap.get(event.tile, event.tile))
            if isinstance(event, engine.Drew)
            else event
            for event in state.history
        ),
    )
