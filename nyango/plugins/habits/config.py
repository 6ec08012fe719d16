"""The settings of the places' habits."""

from nyango import setting, settings


@settings
class Settings:
    way: str = setting(
        "none", "How the birds wake and hunt.", choices=("none", "nap", "lookout", "noise", "howl")
    )
    dogs_sleep: bool = setting(False, "Whether the dogs start asleep.")
    warning_ms: int = setting(450, "How long a startled enemy stays still.", least=1)
    near: int = setting(2, "How near the cat can come before it is noticed.", most=250)
    wake_ms: int = setting(4000, "One more sleeper wakes each time that this passes.", least=1)
    hunt_ms: int = setting(4000, "How long a startled bird hunts.", least=1)
    callers: int = setting(3, "How many birds answer a lookout, a noise or a howl.", most=999)
    earshot: int = setting(8, "How many cells an alarm or a noise carries.", most=250)
    sight: int = setting(4, "How many cells a lookout sees ahead.", most=128)
    stroll: float = setting(0.7, "The share of its speed that an idle bird has.", least=0.1, most=1)
    scent: int = setting(6, "How near a dog is to the cat when it howls.", most=250)
    howl_ms: int = setting(800, "How long a howl takes.", least=1)
    breath_ms: int = setting(6000, "The least time from one howl to the next.")
