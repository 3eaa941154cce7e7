"""Both ends of the bot protocol."""

import json
import os
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import BinaryIO, Self, cast

from durak_nes.ai.levels import Player
from durak_nes.commands import split_command
from durak_nes.errors import DurakError, NotationError, brief
from durak_nes.game.cards import Move
from durak_nes.game.chance import Stream
from durak_nes.game.notation import move_name, names, parse_move
from durak_nes.game.protocol import view_from_json, view_to_json
from durak_nes.game.records import read_objects
from durak_nes.game.view import View
from durak_nes.lab import processes

LONGEST_ANSWER = 1000


def serve(player: Player, views: BinaryIO, stream: Stream) -> Iterator[str]:
    """Reads views, one a line, and gives the player's move for each."""
    for place, fields in read_objects(views, "standard input"):
        try:
            view = view_from_json(fields)
        except DurakError as error:
            raise DurakError(f"{place}: {error}") from None
        yield move_name(player.choose(view, stream))


class Bot:
    """A player that is another program. The program is stopped when the `with` block ends."""

    def __init__(self, command: str, timeout: float) -> None:
        self._name, self._timeout = f"exec:{command}", timeout
        try:
            words = split_command(command) or [""]
            self._process = processes.start([os.path.expanduser(words[0]), *words[1:]])
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise DurakError(
                f"{self._name} can't be started: {cause}. Check it, and quote paths with spaces."
            ) from None
        self._views, self._answers = cast(BinaryIO, self._process.stdin), cast(BinaryIO, self._process.stdout)
        # A thread talks to the bot. Otherwise a bot that never reads its input could block our writes for ever.
        self._talker = ThreadPoolExecutor(1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        try:
            if error_type is None:
                with suppress(OSError, subprocess.TimeoutExpired):
                    self._views.close()
                    self._process.wait(1)
        finally:
            processes.stop(self._process)
            self._process.wait()
            self._talker.shutdown()
            for pipe in (self._views, self._answers):
                with suppress(OSError):
                    pipe.close()

    def choose(self, view: View, stream: Stream) -> Move:
        if len(view.legal) == 1:
            return view.legal[0]
        try:
            answer = self._talker.submit(self._ask, view).result(self._timeout)
        except TimeoutError:
            raise DurakError(
                f"{self._name} gave no answer within {self._timeout:g} seconds. Flush each answer, or raise --timeout."
            ) from None
        if not answer:
            raise DurakError(f"{self._name} exited without answering. A bot must answer each view with one line.")
        with suppress(NotationError):
            if (move := parse_move(answer)) in view.legal:
                return move
        raise DurakError(
            f"{self._name} answered {brief(answer.strip())}. The legal moves were: {', '.join(names(view.legal))}."
        )

    def _ask(self, view: View) -> str:
        with suppress(BrokenPipeError):
            self._views.write(json.dumps(view_to_json(view)).encode() + b"\n")
            self._views.flush()
        return self._answers.readline(LONGEST_ANSWER).decode("utf-8-sig", "replace")
