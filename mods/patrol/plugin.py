"""Night Patrol, a roguelite. This module names all that the mod adds."""

from nyango import Campaign, StagePlan

PATROL = Campaign("patrol", (StagePlan(place="night"),))
