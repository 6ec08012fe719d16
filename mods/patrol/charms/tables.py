"""Declares the tables of charms, with the rows that the patrol itself has."""

from nyango import Table

from .catalogue import DESIGNS
from .checks import check_condition, check_design, check_result, check_trigger
from .parts import CONDITIONS, RESULTS, TRIGGERS
from .rows import Condition, Design, Result, Trigger

CHARM_ROWS = (
    Table("patrol_trigger", Trigger, check=check_trigger, texts=("patrol.trigger",)),
    Table("patrol_condition", Condition, check=check_condition, texts=("patrol.condition",)),
    Table("patrol_result", Result, check=check_result),
    Table("patrol_charm", Design, check=check_design, texts=("patrol.charm",)),
    *TRIGGERS,
    *CONDITIONS,
    *RESULTS,
    *DESIGNS,
)
