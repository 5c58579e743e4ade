import itertools
import math
import random
from functools import cache

import numpy as np
import pygame
import pytest

from dicegames.art import dice, throws
from dicegames.art import dice_geometry as space
from dicegames.art.baked_throws import FOLDER, FPS, SET_NAMES, ThrowSet, load_set, save
from dicegames.art.poses import top_face
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.pickomino.art.dice import WORM_DICE

every_set = pytest.mark.parametrize("name", SET_NAMES)
SCALE = 0.5
GRID = np.stack(np.meshgrid(*[np.linspace(-0.36, 0.36, 15)] * 2, indexing="ij"), axis=-1)  # points of a face
CORNERS = np.array(list(itertools.product((-space.CORE_HALF_EDGE, space.CORE_HALF_EDGE), repeat=3)))
UP = space.matrix(space.CAMERA)[:, 2]  # in the screen's axes
TOLERANCE = 0.05  # edges that a hard impact may press one thing into another: under four units


@cache
def replays(name):
    """Every throw of a set, with the faces that were asked of it."""
    rng = random.Random(name)
    wanted = [rng.choices(range(1, 7), k=int(name[-1])) for _ in range(len(load_set(name)))]
    return [(faces, throws.replay(name, index, faces, rng).at(math.inf)) for index, faces in enumerate(wanted)]


def all_frames(name):
    return np.concatenate([baked.frames for baked in load_set(name)])


def pattern(pixels, points):
    green = pixels[(*np.moveaxis(points.astype(int), -1, 0), 1)].astype(float)
    green -= green.mean()
    return green / np.linalg.norm(green)


@cache
def known_patterns(style):
    """Each face four ways up, from the flat pictures whose pips each game's tests count."""
    faces = [pygame.surfarray.array3d(dice.flat(1, style, face, 100)) for face in range(1, 7)]
    return np.array([np.rot90(pattern(face, 50 + 100 * GRID), k).ravel() for face in faces for k in range(4)])


def read_table(style, poses):
    """Draw the dice together, and read each one's top from the pixels. Geometry says only where to look."""
    table, middle = pygame.Surface((1000 * SCALE, 800 * SCALE)), np.array((500, 400)) * SCALE
    centres = {pose: np.rint(middle + np.array(pose[:2]) * SCALE) for pose in poses}
    for pose in sorted(poses, key=lambda pose: pose.depth):
        picture = dice.die(SCALE, style, pose.rotation, pose.edge)
        table.blit(picture, picture.get_rect(center=centres[pose].tolist()))
    pixels = pygame.surfarray.pixels3d(table)
    for pose in poses:
        axes = space.matrix(pose.rotation).T
        sides = np.concatenate([axes, -axes])
        top, right = sides[(sides @ UP).argmax()], axes[np.abs(axes @ UP).argmin()]
        points = top / 2 + GRID @ np.array([right, np.cross(top, right)])
        likeness = known_patterns(style) @ pattern(pixels, centres[pose] + points[..., :2] * pose.edge * SCALE).ravel()
        yield likeness.argmax() // 4 + 1 if likeness.max() > 0.8 else None


@every_set
@pytest.mark.parametrize("stride", [7, pytest.param(1, marks=pytest.mark.slow)])
def test_every_throw_is_drawn_showing_the_faces_asked_for(name, stride):
    """Each throw's poses are checked. Drawing is slow, so the quick run reads the pictures of only some."""
    assert all([top_face(pose) for pose in rest] == faces for faces, rest in replays(name))
    for faces, rest in replays(name)[::stride]:
        assert list(read_table(WORM_DICE if name.startswith("tray") else CHINESE_DICE, rest)) == faces


@every_set
def test_dice_rest_flat_and_apart(name):
    for _, rest in replays(name):
        for pose in rest:
            assert np.abs(UP @ space.matrix(pose.rotation)).max() > math.cos(math.radians(6.5))
            assert pose.lift == 0
            assert 74 <= pose.edge <= 80
        assert all(math.dist(a[:2], b[:2]) > 0.98 * a.edge for a, b in itertools.combinations(rest, 2))


@every_set
def test_dice_never_pass_through_each_other(name):
    """Two dice are apart if their projections on some axis are."""
    frames = all_frames(name)
    for i, j in itertools.combinations(range(frames.shape[1]), 2):
        near = frames[np.linalg.norm(frames[:, i, :3] - frames[:, j, :3], axis=1) < 1.52]
        a, b = (space.matrix(near[:, die, 3:]) for die in (i, j))
        crossed = np.cross(a[:, :, :, None], b[:, :, None], axis=1).reshape(-1, 3, 9)
        axes = np.concatenate([a, b, crossed], axis=2).swapaxes(1, 2)
        axes /= np.linalg.norm(axes, axis=2, keepdims=True) + 1e-12
        reach = space.CORE_HALF_EDGE * (np.abs(axes @ a) + np.abs(axes @ b)).sum(axis=2) + 2 * space.CORNER_RADIUS
        gaps = np.abs(axes @ (near[:, i, :3] - near[:, j, :3])[..., None])[..., 0] - reach
        assert (gaps.max(axis=1) > -TOLERANCE).all()


@every_set
def test_dice_never_pass_through_the_vessel(name):
    frames = all_frames(name)
    x, y, z = np.moveaxis(frames[..., :3, None] + space.matrix(frames[..., 3:]) @ CORNERS.T, 2, 0)
    clearance = space.CORNER_RADIUS - TOLERANCE
    if name.startswith("tray"):
        assert min(z.min(), space.TRAY_WALLS[0] - np.abs(x).max(), space.TRAY_WALLS[1] - np.abs(y).max()) > clearance
        return
    radius = np.hypot(x, y)
    inside = radius < space.RIM_RADIUS
    assert (z - space.wall_height(radius))[inside].min() > clearance
    assert z.min() > space.CLOTH_HEIGHT + clearance


@every_set
def test_dice_rest_inside_the_vessel_but_for_one_that_spills(name):
    sides = set()
    for _, rest in replays(name):
        if name.startswith("tray"):
            assert all(abs(pose.x) + pose.edge / 2 <= 425 and abs(pose.y) + pose.edge / 2 <= 160 for pose in rest)
            continue
        spilled = [pose for pose in rest if math.hypot(pose.x, pose.y) + pose.edge > space.BOWL_RADIUS]
        assert len(spilled) == (1 if name == "spill6" else 0)
        assert all(300 <= abs(pose.x) <= 390 and 230 <= pose.y <= 320 for pose in spilled)
        sides |= {pose.x > 0 for pose in spilled}
    assert sides == ({True} if name == "spill6" else set())


@every_set
def test_throws_are_brief_and_heard_to_the_end(name):
    in_tray = name.startswith("tray")
    surfaces = {"felt", "rim", "die"} if in_tray else {"bowl", "die"}
    if name == "spill6":
        surfaces.add("cloth")
    for index in range(len(load_set(name))):
        throw = throws.replay(name, index, [1] * int(name[-1]), random.Random(index))
        times = [impact.time for impact in throw.impacts]
        assert 0.5 < throw.duration <= (1.1 if in_tray else 1.45)
        assert times == sorted(times)
        assert throw.duration - 0.4 < times[-1] <= throw.duration
        assert all(0 < impact.strength <= 1 and impact.against in surfaces for impact in throw.impacts)


@every_set
def test_no_face_changes_on_the_way(name):
    """From frame to frame each die turns just as far as a simulated one did, so it is never swapped for another."""
    for index in range(0, len(load_set(name)), 8):
        baked = load_set(name)[index].frames[..., 3:]
        throw = throws.replay(name, index, [index % 6 + 1] * baked.shape[1], random.Random(index))
        shown = np.array([[pose.rotation for pose in throw.at(frame / FPS)] for frame in range(len(baked))])
        turns = [np.sort(np.abs((track[1:] * track[:-1]).sum(axis=2))) for track in (baked, shown)]
        assert np.allclose(*turns)


def test_time_outside_a_throw_is_its_start_or_its_end():
    throw = throws.tumble("bowl", [1, 2], 0.35, random.Random(1))
    assert throw.at(-1) == throw.at(0) != throw.at(throw.duration) == throw.at(99)


@pytest.mark.parametrize(("vessel", "count"), [("bowl", 6), ("bowl", 2), ("tray", 8), ("tray", 3)])
def test_a_harder_throw_travels_further_and_hits_harder(vessel, count):
    def distance_and_loudness(force):
        rng = random.Random(2)
        tumbles = [throws.tumble(vessel, [1] * count, force, rng) for _ in range(25)]
        paths = np.array([[[pose[:2] for pose in throw.at(step / 30)] for step in range(15)] for throw in tumbles])
        blows = sum(impact.strength for throw in tumbles for impact in throw.impacts)
        return np.array([np.linalg.norm(np.diff(paths, axis=1), axis=-1).sum(), blows])

    gentle, click, hard = map(distance_and_loudness, (0, 0.35, 1))
    assert (click > gentle).all()
    assert (hard > 1.15 * click).all()


def test_many_throws_of_one_force_all_differ():
    """Even with the faces fixed, no two throws are alike, and hardly any end in nearly the same places."""
    rng = random.Random(3)
    tumbles = [throws.tumble("bowl", [4] * 6, 0.35, rng) for _ in range(300)]
    assert len({tuple(throw.at(9)) for throw in tumbles}) == 300
    assert len({frozenset((pose.x // 10, pose.y // 10) for pose in throw.at(9)) for throw in tumbles}) >= 297
    assert len({tuple(impact.time for impact in throw.impacts) for throw in tumbles}) > 140


@pytest.mark.parametrize(
    ("vessel", "faces", "spill", "cause"),
    [
        ("bowl", [1] * 5, False, "5 dice in the bowl"),
        ("tray", [], False, "0 dice"),
        ("tray", [1] * 6, True, "spill"),
        ("cup", [1], False, "cup"),
    ],
)
def test_a_throw_that_was_never_baked_is_named(vessel, faces, spill, cause):
    with pytest.raises(ValueError, match=cause):
        throws.tumble(vessel, faces, 0.35, random.Random(1), spill)


def test_the_baked_files_are_small():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 3_000_000


def test_a_fresh_bake_survives_its_file(tmp_path):
    pytest.importorskip("mujoco")
    from tools.bake_throws import bake

    baked_throws, _ = bake("tray2", 2)
    save(tmp_path / "trial.npz", baked_throws)
    for baked, loaded in zip(baked_throws, ThrowSet(tmp_path / "trial.npz"), strict=True):
        assert np.allclose(baked.frames, loaded.frames, atol=0.002)
        assert np.allclose(baked.impacts, loaded.impacts, atol=0.001)
