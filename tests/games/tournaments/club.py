from harness.callers import play_out
from harness.tournaments import Event


class Club:
    """Runs tournaments in this process, doing the work of the sweep and the workers."""

    def __init__(self, anyone, organiser, clock, work):
        self.anyone, self.organiser, self.clock, self.work = anyone, organiser, clock, work

    def members(self, count):
        return [self.anyone.sign_up() for _ in range(count)]

    def announce(self, *people, **terms):
        return Event(self.organiser, **terms).enter(*people)

    def start(self, *people, **terms):
        return self.announce(*people, **terms).start()

    def settle(self):
        """Whatever has ended is reviewed and counted."""
        for _ in range(2):
            self.work()
            self.clock.sweep()

    def end_round(self, event, *, in_play=False):
        """Each running match is played out, or else resigned by its last person."""
        self.clock.sweep()
        self.work()
        for match in event.matches(status="active"):
            people = event.seated_at(match)
            if in_play:
                play_out(match, people, idle=self.work)
            else:
                (people[1] or people[0]).do(match, "resign")
        self.settle()

    def next_round(self, event, **how):
        self.end_round(event, **how)
        self.clock.run(seconds=30)

    def finish(self, event, **how):
        for _ in range(event.see()["rounds"]):
            self.next_round(event, **how)
        assert event.see()["status"] == "finished"
        return event.see()
