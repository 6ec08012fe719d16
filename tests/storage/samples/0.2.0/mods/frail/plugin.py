from nyango import hookimpl


@hookimpl
def on_defeat(world):
    world.award(7, "bonus")
    assert world.number < 2
