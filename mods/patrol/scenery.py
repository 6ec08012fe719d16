"""The backdrops of a patrol, in which the town's daytime places are seen by night."""

from nyango import World, hookimpl

from .run.route import Route

NIGHTS = {place: f"patrol_{place}" for place in ("rooftops", "sandbox", "harbour")}


@hookimpl
def stage_scene(world: World) -> str | None:
    return NIGHTS.get(world.plan.place) if world.run.state(Route).cat else None
