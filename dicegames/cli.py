"""The command line runs the app, or a command that needs no window."""

import argparse
import gc
import io
import json
import os
import re
import sys
from collections.abc import Sequence
from ipaddress import IPv4Address
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

from dicegames import __version__
from dicegames.bobing.evening import BobingEvening
from dicegames.bobing.hall.party import Party
from dicegames.evening.evening import AnyEvening, open_evening
from dicegames.pickomino.table import PickominoEvening
from dicegames.rules.core import excerpt
from dicegames.storage.files import read_json
from dicegames.storage.games import read_record
from dicegames.text.messages import LANGUAGES, InputError, Msg, Text, render, stacked, system_language

__all__ = ["main"]

# These are the kinds of file that the games save. `app.py` lists the games again, with their scenes, which need pygame.
EVENING_TYPES: list[type[AnyEvening]] = [PickominoEvening, BobingEvening, Party]

# Each of these reads a file. All but `play` print it, as JSON data or in words, with no window.
_COMMANDS = {
    "play": "open a record at its table, as a copy among the saved games",
    "replay": "print the position that a record leads to",
    "guests": "read a guest list (text, CSV, xlsx, xls or ods) and print it",
    "prizes": "read a prize list (text, CSV, xlsx, xls or ods) and print it",
}


def _one_line(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


class _Parser(argparse.ArgumentParser):
    """This parser refuses bad arguments in one line, like every other refusal."""

    def error(self, message: str) -> NoReturn:
        self.exit(_refuse(message))


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,4})[xX×]([0-9]{1,4})", text)
    if not match or not (320 <= int(match[1]) <= 7680 and 240 <= int(match[2]) <= 4320):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size from 320x240 to 7680x4320")
    return int(match[1]), int(match[2])


def _display(text: str) -> int:
    if not re.fullmatch("[0-9]{1,2}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a display's number: the first is 0")
    return int(text)


def _address(text: str) -> tuple[str, int]:
    host, _, port = text.rpartition(":")
    try:
        address = IPv4Address("127.0.0.1" if host == "localhost" else host)
        if not re.fullmatch("[0-9]{1,5}", port) or int(port) > 65535:
            raise ValueError
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not an IPv4 address and a port, like 192.168.1.5:8000") from None
    if address.is_unspecified:
        raise argparse.ArgumentTypeError(f"{host} stands for every address: name one of this computer's")
    return str(address), int(port)


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(f"{name!r} is not the name of an encoding, like utf-8, gbk or big5") from None
    return name


def _with_phones_last(argv: Sequence[str]) -> list[str]:
    """Move a bare `--phones` to the end, as argparse would take any word after it for its address."""
    words = list(argv)
    for index, (word, following) in enumerate(pairwise(words)):
        looks_like_address = re.fullmatch(r".*:-?[0-9]+|[0-9.]+", following)
        if word == "--phones" and not looks_like_address:
            return [*words[:index], *words[index + 1 :], word]
    return words


def _parser() -> _Parser:
    # Flags left out stay out of the result, so that they may stand before or after the command.
    language = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    language.add_argument("--lang", dest="language", choices=sorted(LANGUAGES), help="the language, for this run")
    window = _Parser(add_help=False, argument_default=argparse.SUPPRESS, parents=[language])
    window.add_argument("--fullscreen", action="store_true", help="fill the screen")
    window.add_argument("--windowed", dest="fullscreen", action="store_false", help="open in a window")
    window.add_argument("--size", type=_size, metavar="WxH", help="open in a window of this size")
    window.add_argument("--display", type=_display, metavar="N", help="the display to open on; the first is 0")
    window.add_argument("--seed", type=int, metavar="N", help="roll the same dice on every run")
    window.add_argument("--mute", dest="muted", action="store_true", help="play no sound")
    window.add_argument(
        "--phones", nargs="?", type=_address, metavar="HOST:PORT", help="let phones join, and print their address"
    )

    parser = _Parser(prog="dicegames", description="Pickomino and Bobing for the family TV.", parents=[window])
    parser.add_argument("--version", action="version", version=f"dicegames {__version__}")
    commands = parser.add_subparsers(dest="command", title="commands (with none, the menu opens)")
    for name, purpose in _COMMANDS.items():
        flags = window if name == "play" else language
        command = commands.add_parser(name, parents=[flags], help=purpose, description=purpose)
        command.add_argument("file", type=Path, metavar="FILE")
        if name != "play":
            command.add_argument("--json", action="store_true", help="print JSON")
        if name in ("guests", "prizes"):
            command.add_argument("--encoding", type=_encoding, metavar="NAME", help="a text file's, such as gbk")
            command.add_argument(
                "--accept-guesses", action="store_true", help="take the likely answer to whatever the list leaves open"
            )
    return parser


def _replay(path: Path) -> tuple[Any, Text]:
    evening = open_evening(EVENING_TYPES, read_json(path))
    if evening.has_hall:
        raise InputError(Msg("it is a party, with a record for each table: open it with “dicegames play”"))
    position = evening.tables[0].position
    names = [excerpt(name) for name in position.players]
    summary, lines = position.summary(), list(evening.spec.describe_position(position, names))
    if position.over:
        lines.append(Msg("The game is over."))
    elif summary.get("seat") is not None:
        lines.append(Msg("{name}'s turn", name=names[summary["seat"]]))
    return summary, stacked(lines)


def _list(kind: str, path: Path, args: dict[str, Any], language: str) -> tuple[Any, Text]:
    """Return a list of "guests" or "prizes" as JSON data and in words.

    What was guessed goes to standard error. So does what was left out, if the words that say so are not printed.
    """
    from dicegames.bobing.prizes import prize_list
    from dicegames.lists import guests
    from dicegames.lists.command import guesses, settled

    reader = guests if kind == "guests" else prize_list
    reading = settled(reader.read, path, args["encoding"], args["accept_guesses"])
    output: tuple[Any, Text] = reader.print_out(reading)
    for note in (*guesses(reading), *(reading.omissions if args["json"] else ())):
        print("dicegames:", _one_line(render(note, language)), file=sys.stderr)
    return output


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console may lack Chinese, and a windowed app has no console
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            return _run(vars(_parser().parse_args(_with_phones_last(sys.argv[1:] if argv is None else argv))))
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except OSError as error:  # of the output: `_run` turns all others into refusals
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries again as it exits
        if isinstance(error, BrokenPipeError):  # as in `dicegames replay FILE | head -1`
            return 0
        why = Msg("the output cannot be written ({cause})", cause=error.strerror)
        return _refuse(why.render(system_language()), opens_window=False)


def _refuse(text: str, opens_window: bool = True) -> int:
    """Show a refusal, in a message box if a launch from a shortcut has no console, and return the exit status."""
    from dicegames.engine import system

    if opens_window and not system.has_console():
        system.show_error(_one_line(text))
    else:
        print("dicegames:", _one_line(text), file=sys.stderr)
    return 2


def _run(args: dict[str, Any]) -> int:
    command, path, language = args.pop("command"), args.pop("file", None), args.get("language") or system_language()
    opens_window = command in (None, "play")
    try:
        if not opens_window:
            if command == "replay":
                data, words = _replay(path)
            else:
                data, words = _list(command, path, args, language)
            print(json.dumps(data) if args["json"] else render(words, language))
            return 0
        record = None
        if command == "play":
            record = read_record(path)
            open_evening(EVENING_TYPES, record)  # so that a bad one is refused before a window opens
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the arrays are small, and idle threads spin
        # pygame does without this, which is slow to import and warns of its own end.
        sys.modules.setdefault("pkg_resources", None)  # type: ignore[arg-type]
        gc.disable()  # a collection finds nothing during imports, and takes a twentieth of the launch
        from dicegames.app import run

        gc.freeze()
        gc.enable()
        path = None  # a refusal from here on is not the file's fault
        run(record, args)
    except InputError as refusal:
        message = Msg("{file}: {why}", file=str(path), why=refusal.message) if path else refusal.message
        return _refuse(message.render(language), opens_window)
    return 0
