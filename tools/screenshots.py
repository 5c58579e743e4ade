"""Remakes the README's pictures and its animation, by playing the app.

python -m tools.screenshots
python -m tools.screenshots --strips FOLDER    [--lang zh-Hans]    (frame strips of both games' shows)
"""

import argparse
import os
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame
from PIL import Image

from dicegames.bobing.moves import THROW
from dicegames.evening.intents import Intent
from tools.driver import Driver

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SIZE = 1280, 720
_STRIP_WIDTH = 640
FAMILIES = {
    "en": ["Grandma", "Dad", "Mum", "Leo", "Auntie", "Grandpa", "Mei", "Poppy", "Uncle", "Nana"],
    "zh-Hans": ["阿嬷", "爸爸", "妈妈", "小宇", "二姑", "阿公", "妹妹", "舅舅", "表哥", "豆豆"],
}
_GUESTS = {
    "en": "Amy Ben Cleo Dan Eva Finn Gus Hana Ian Jo Kai Lily Max Nina Olly Pia Quinn Rosa Sam Tess "
    "Una Vic Wen Xin Yan Zoe Abe Bea Cal Dot",
    "zh-Hans": "大伯 大姆 二伯 二姆 三叔 三婶 堂哥 堂姐 堂弟 堂妹 大姑 姑丈 小姑 表姐 表弟 表妹 乐乐 果果 安安 朵朵 "
    "外公 外婆 大舅 舅妈 大姨 姨丈 小姨 小舅 天天 圆圆",
}
_TITLES = {"en": "Mid-Autumn at the Tans'", "zh-Hans": "陈家中秋"}
_THROWS = "34 411223 441223 412235 222213 112233 444123 413355 444412 442211 455662 123456 412356"
_TURNS = [
    *("roll w w w w 4 5 5 5", "keep w", "roll 4 w w w", "keep 4", "take 24"),
    *("roll w w w w w 2 2 3", "keep w", "roll 2 2 3", "keep 2", "take 29"),
    *("roll w w w w w 1 2 3", "keep w", "roll 1 2 3", "keep 1", "take 26"),
    *("roll 3 3 3 1 2 4 5 5", "keep 3", "roll w 2 w w 3"),
]


def _bobing_record(language: str) -> dict[str, Any]:
    moves = [" ".join(("start" if len(faces) == 2 else "throw", *faces)) for faces in _THROWS.split()]
    return {"game": "bobing", "players": FAMILIES[language], "moves": moves}


def bobing(language: str) -> Driver:
    return _seated(_bobing_record(language), language)


def pickomino(language: str) -> Driver:
    seats = [{"coach": True}] * 4
    return _seated({"game": "pickomino", "players": FAMILIES[language][:4], "moves": _TURNS, "seats": seats}, language)


def party(language: str) -> Driver:
    """Six tables play at once, some way into their games."""
    names = [*FAMILIES[language], *_GUESTS[language].split()]
    tables = [
        {"mode": "phones", "guests": [{"name": name, "control": "auto"} for name in names[start::6]]}
        for start in range(6)
    ]
    app = _seated({"game": "bobing-party", "title": _TITLES[language], "tables": tables}, language)
    evening = app.evening
    evening.start_tables()
    app.wait(2)
    for number, table in enumerate(evening.tables):
        for _ in range(30 + 13 * number):
            table.submit(table.position.seat, Intent(THROW, table.version))
    evening.set_time_left(18 * 60)
    app.wait(12)
    evening.is_paused = True  # so that the dice come to rest
    app.rest()
    return app


def _seated(record: dict[str, Any], language: str) -> Driver:
    app = Driver({"format": 1, **record}, SIZE, language=language)
    app.rest()
    return app


def snap(app: Driver, width: int = SIZE[0]) -> Any:
    image = Image.frombytes("RGB", SIZE, pygame.image.tobytes(app.manager.window.surface, "RGB"))
    return image.resize((width, width * SIZE[1] // SIZE[0]), Image.Resampling.LANCZOS)


def film(app: Driver, seconds: float, rate: int, width: int) -> Iterator[Any]:
    for _ in range(round(seconds * rate)):
        app.frame(seconds=1 / rate)
        yield snap(app, width)


def shake(app: Driver, seconds: float, reach: float, rate: int, width: int) -> Iterator[Any]:
    app.mouse(pygame.MOUSEBUTTONDOWN, (960, 560))
    for frame in range(round(seconds * rate)):
        app.mouse(pygame.MOUSEMOTION, (960 + reach * (-1) ** frame, 560), seconds=1 / rate)
        yield snap(app, width)
    app.mouse(pygame.MOUSEBUTTONUP, (960, 560))


def readme() -> None:
    IMAGES.mkdir(exist_ok=True)
    for language in FAMILIES:
        with closing(bobing(language)) as app:
            app.load("441344")
            app.click("throw")
            snap(app).save(IMAGES / f"bobing-{language}.webp", quality=82)
        with closing(pickomino(language)) as app:
            app.mouse(pygame.MOUSEMOTION, app.node("die-3").box.centre)
            app.wait(0.2)
            snap(app).save(IMAGES / f"pickomino-{language}.webp", quality=82)
        with closing(party(language)) as app:
            snap(app).save(IMAGES / f"party-{language}.webp", quality=82)
    with closing(bobing("zh-Hans")) as app:
        app.load("414414")
        frames = [*shake(app, 0.8, 40, 20, 640), *film(app, 7.2, 20, 640)]
        frames[0].save(IMAGES / "throw.webp", save_all=True, append_images=frames[1:], duration=50, quality=50)


def _save_strip(path: Path, frames: list[Any]) -> None:
    """Twelve frames, evenly spaced in time, in three columns."""
    width, height = frames[0].size
    sheet = Image.new("RGB", (3 * width, 4 * height))
    for index in range(12):
        sheet.paste(frames[index * (len(frames) - 1) // 11], (index % 3 * width, index // 3 * height))
    sheet.save(path, quality=90)


def strips(folder: Path, language: str) -> None:
    def save(name: str, seconds: float) -> None:
        _save_strip(folder / f"{name}.jpg", list(film(app, seconds, 15, _STRIP_WIDTH)))

    folder.mkdir(parents=True, exist_ok=True)
    with closing(bobing(language)) as app:
        for name, faces, seconds in (("throw", "441233", 2.4), ("zhuangyuan", "444456", 6.5)):
            app.load(faces)
            app.tap("throw")
            save(name, seconds)
            app.rest()
        leader = app.game.leader.seat
        while app.game.seat != leader:
            app.load("112233")
            app.click("throw")
        for name, faces, seconds in (("lead-lost", "444412", 5), ("chajinhua", "414414", 9)):
            app.load(faces)
            app.tap("throw")
            save(name, seconds)
            app.rest()
        app.click("menu", "end")
        app.tap("confirm")
        save("bobing-results", 5)
    with closing(pickomino(language)) as app:
        app.click("die-3")
        app.tap("stop")
        save("steal", 3.2)
        app.rest()
        app.load("wwwww123 3ww wwww1123 wwww")  # the next player takes a tile, and the one after busts
        app.tap("roll")
        save("roll", 2.4)
        app.rest()
        app.click("die-0", "roll", "die-5", "stop", "roll", "die-0")
        app.tap("roll")
        save("bust", 6)
        app.click("menu", "end")
        app.tap("confirm")
        save("pickomino-results", 6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--strips", type=Path, metavar="FOLDER")
    parser.add_argument("--lang", choices=FAMILIES, default="en", help="of the strips")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["DICEGAMES_HOME"] = home
        if args.strips:
            strips(args.strips, args.lang)
        else:
            readme()


if __name__ == "__main__":
    main()
