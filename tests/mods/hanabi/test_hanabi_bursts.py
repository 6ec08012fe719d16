"""How the bursts look and sound."""

from itertools import combinations, pairwise

import numpy as np
import pytest
import soundfile
from fireworks import Maker, part

from nyango import Flash, Shake, Sound, Sparks
from nyango.engine.files.folders import shipped

SHAPES = ("ring", "peony", "chrysanthemum", "crown", "willow")
SOUNDS = shipped("mods") / "hanabi/sounds"
STEP = 0.01


def test_combo_picks_the_shape_in_turn_with_its_boom_a_flash_and_a_shake():
    maker = Maker()
    for name in (*SHAPES, "ring"):
        maker.deal("red").play()
        cues = maker.cues(object)
        assert maker.night.animations.fireworks[-1].shape.id == name
        assert Sound(f"hanabi_{name}", 1) in cues
        assert {Flash, Shake} <= set(map(type, cues))


def test_each_lap_of_the_shapes_is_grander():
    maker, laps = Maker(), []
    for combo in (1, 6, 11, 16):
        maker.deal("red").show.combo = combo - 1
        maker.night.animations.fireworks.clear()
        maker.play()
        sparks = [each for each in maker.drawn(Sparks) if each.seed == maker.night.tick]
        firework = maker.night.animations.latest
        assert firework.shape.id == "ring"
        laps.append((firework.scale, sum(each.spray.count for each in sparks)))
    assert all(a[0] < b[0] and a[1] < b[1] for a, b in pairwise(laps))


def test_the_crown_is_two_rings_and_the_willow_the_widest_and_longest():
    shapes = Maker().night.rules.table(part("picture.shapes").Shape)
    assert [(s.form, s.rise > 0, s.fall > 0) for s in shapes["crown"].sprays] == [
        ("ring", True, True)
    ] * 2
    (willow,) = shapes.pop("willow").sprays
    others = [spray for shape in shapes.values() for spray in shape.sprays]
    assert all(willow.reach > each.reach and willow.trail_ms > each.trail_ms for each in others)
    assert willow.life_ms == (2400, 3300)


def test_sparks_are_outside_the_rules():
    plain, watched = Maker(), Maker()
    for maker in plain, watched:
        maker.play()
    watched.drawn(object)
    watched.night.animations.fireworks.clear()
    assert plain.session.full_hash() == watched.session.full_hash()


def band(name, low, high):
    """The boom's strength between two frequencies, for each hundredth of two seconds."""
    samples, rate = soundfile.read(SOUNDS / f"hanabi_{name}.ogg")
    spectrum = np.fft.rfft(samples, 4 * rate)
    pitches = np.fft.rfftfreq(4 * rate, 1 / rate)
    kept = np.fft.irfft(spectrum * ((low <= pitches) & (pitches < high)))[: 2 * rate]
    return np.sqrt((kept.reshape(round(2 / STEP), -1) ** 2).mean(axis=1))


def spells(name, share=0.06):
    """When each spell of high sound starts, and how long it lasts, in seconds."""
    level = band(name, 2500, 9000)
    loud = np.flatnonzero(level > share * level.max())
    runs = np.split(loud, np.flatnonzero(np.diff(loud) > 3) + 1)
    return [(run[0] * STEP, (run[-1] - run[0] + 1) * STEP) for run in runs]


@pytest.mark.parametrize("path", sorted(SOUNDS.iterdir()), ids=lambda path: path.stem)
def test_no_sound_clips_or_is_faint(path):
    assert 0.15 < abs(soundfile.read(path)[0]).max() < 0.9


def test_each_boom_is_as_described():
    assert [length < 0.15 for _, length in spells("ring")] == [True]
    assert [length < 0.15 for _, length in spells("peony")] == [True] * 3
    assert spells("chrysanthemum")[-1][1] > 1 and band("chrysanthemum", 30, 250).max() > 0.1

    (first, _), (second, _) = spells("crown")
    assert second - first == pytest.approx(0.26, abs=0.015)
    depth = band("crown", 30, 80) / band("crown", 80, 400)
    assert depth[30:50].mean() > 2 * depth[4:22].mean()

    (_, hiss), *crackles = spells("willow")
    assert 0.7 <= hiss <= 1 and [length < 0.15 for _, length in crackles] == [True] * 4


def test_no_two_booms_are_alike():
    edges = (30, 150, 600, 2500, 9000)
    prints = [np.concatenate([band(name, *edges[n : n + 2]) for n in range(4)]) for name in SHAPES]
    likeness = [np.corrcoef(one, other)[0, 1] for one, other in combinations(prints, 2)]
    assert max(likeness) < 0.9, likeness
