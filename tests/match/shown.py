"""All that is shown of a replay, as plain data. `replays/*.json.gz` hold what the first release gave for this."""


def shown(timeline, box, thought):
    frames = [
        [
            frame.tick,
            frame.minute,
            frame.ball,
            frame.holder,
            [
                [one.tick, one.kind, one.side, one.actor, one.mate, one.rival, one.ball, one.value]
                for one in frame.events
            ],
            [_side(view) for view in (*frame.sides, *frame.cast)],
            [round(chance, 6) for chance in frame.chances],
            frame.exchange and [*frame.exchange[:4], thought(frame.exchange.thought)],
        ]
        for frame in timeline.frames
    ]
    sums = [why[:3] for why in timeline.record.whys]
    return {"frames": frames, "sums": sums, "marks": [box.marks(0), box.marks(1)]}


def _side(view):
    tactics = [view.tactics.formation, view.tactics.style, view.tactics.boost, view.tactics.threshold]
    energy = [round(one, 3) for one in view.energy]
    return [view.field, view.bench, view.roles, energy, tactics, view.goals, view.penalties, view.surging]
