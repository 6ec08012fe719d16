"""pyglet's own `Controller`, on a device that a test works."""

import sys
from unittest.mock import Mock

# These two would import pyglet's X11 window for the whole process, in which other tests draw
# with no display. They serve tablets and mice, and no pad.
for name in ("x11_xinput", "x11_xinput_tablet"):
    sys.modules.setdefault(f"pyglet.input.linux.{name}", Mock())

from pyglet.input import AbsoluteAxis, Button, Controller, Device  # noqa: E402
from pyglet.input.controller import add_mappings_from_string, get_mapping  # noqa: E402

KNOWN, UNKNOWN = "f" * 32, "e" * 32
add_mappings_from_string(
    f"{KNOWN},Usual Pad,a:b0,b:b1,start:b2,leftx:a0,lefty:a1,lefttrigger:a2,"
    "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,"
)
HAT = {"up": 0, "right": 2, "down": 4, "left": 6, None: 8}


class FakeDevice(Device):
    """Twelve buttons, a stick, a trigger, a hat, and a sensor that never keeps still."""

    def __init__(self, name, guid):
        super().__init__(None, name)
        self.guid = guid
        self.buttons = [Button(None) for _ in range(12)]
        self.axes = {name: AbsoluteAxis(name, 0, 255) for name in ("x", "y", "z", None)}
        self.axes["hat"] = AbsoluteAxis("hat", 0, 7)

    def get_controls(self):
        return [*self.buttons, *self.axes.values()]

    def get_guid(self):
        return self.guid

    def tap(self, button):
        self.buttons[button].value = 1
        self.buttons[button].value = 0

    def hat(self, *ways):
        for way in ways:
            self.axes["hat"].value = HAT[way]

    def lean(self, right, up):
        self.axes["x"].value = round(127.5 + 127.5 * right)
        self.axes["y"].value = round(127.5 - 127.5 * up)


def known_pad():
    return Controller(FakeDevice("Usual Pad", KNOWN), get_mapping(KNOWN))


def unknown_pad():
    return Controller(FakeDevice("Odd Pad", UNKNOWN), {})
