"""Begins the runs that no score table ranks: a stage alone, and a lost run that goes on."""

from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Practice, Run
from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.plugins.cat import Lives
from nyango.engine.replay.session import Session


def practise(rules: Rules, mode: Mode, seed: int, stage: int) -> Session:
    run = Run(rules=rules, seed=seed, stage=stage)
    run.states[Practice] = Practice(on=True, one_stage=True)
    return Session(mode, run)


def is_one_stage(session: Session) -> bool:
    return session.run.state(Practice).one_stage


def can_go_on(lost: Session) -> bool:
    """Returns whether going on would differ from starting again."""
    return isinstance(lost.mode, Campaign) and lost.run.stage > 1 and not is_one_stage(lost)


def go_on(lost: Session) -> Session:
    """Returns the run as its last stage began, with the lives of a new one."""
    tape = lost.tape
    run = tape.openings[max(tape.openings)].run(lost.run.allowed, tape.reads)
    run.state(Lives).left = None
    run.state(Practice).on = True
    return Session(lost.mode, run)


def start_again(played: Session, rules: Rules, mode: Mode, seed: int, stage: int) -> Session:
    """Returns a fresh try at a run that began at `stage`. One that went on starts over, ranked."""
    if is_one_stage(played):
        return practise(rules, mode, seed, stage)
    return Session.start(rules, mode, seed, 1 if played.run.is_practice else stage)
