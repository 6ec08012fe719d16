"""A short campaign with difficulties, ranks and bonuses, whose points rest on no tuned value."""

from nyango import Command, Direction

_STAGE = '''
[[stage]]
ranks = { S = 5000, A = 2000, B = 0 }
board = """
########
#Pocc.f#
########
"""
'''
# One push clears a stage, for 200 + 100 for the chain + 1,000, and half as much again unhurt.
LEVELS = {
    "mod.toml": 'id = "levels"\nversion = "1.0"\n',
    "text/en.toml": '[mode]\nlevels = "levels"\n',
    "text/ja.toml": '[mode]\nlevels = "levels"\n',
    "campaigns/levels.toml": """\
ranks = { S = 9000, A = 7000, B = 0 }
ranks_ignore = ["no_hit_row"]
disable = ["milk", "matatabi", "koban"]

[set]
"board.ready_ms" = 0
"cat.streak_cap" = 1
"crow.points" = 100
"crow.speed" = 0
"clock.limit_ms" = 2000
"clock.points" = 0
"fishbone.drop_rate" = 0
"fishbone.points" = 500
"wipeout.points" = 1000
"score_chain.window_ms" = 1000
"score_chain.points" = 100
"no_hit_bonus.percent" = 50
"no_hit_bonus.more_percent" = 100
"no_hit_bonus.most_percent" = 200

[[difficulty]]
id = "kitten"
add = { "cat.lives" = 2 }
rank_scale = 0.5

[[difficulty]]
id = "lion"
disable = ["fishbone"]

[[difficulty.on_stages]]
stages = [2]
multiply = { "crow.points" = 3 }
"""
    + _STAGE * 3,
}


def pushing(until_stage=99):
    """Returns a player who clears each stage before this one, and then lets the time run out."""

    def command(stage):
        if stage.number >= until_stage:
            return Command()
        return Command(Direction.RIGHT, ("action",) * (stage.tick % 10 == 5))

    return command
