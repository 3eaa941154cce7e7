"""The command `review`."""

from functools import partial
from pathlib import Path

import click

from durak_nes.ai.master import Master
from durak_nes.ai.network import Network
from durak_nes.cli.game_files import GAMES_FILE, games_in, you_option
from durak_nes.cli.options import FILE, jobs_option
from durak_nes.cli.progress import progress
from durak_nes.extras import need_numba
from durak_nes.game.cards import Move
from durak_nes.game.view import View
from durak_nes.lab.arena import warm_up
from durak_nes.lab.judging import COSTLY, Judgement, judge
from durak_nes.lab.pool import workers
from durak_nes.outputs import refuse_other_kind, write_output
from durak_nes.web.review.page import review_page


@click.command()
@click.argument("path", metavar="FILE", type=GAMES_FILE)
@click.option("-o", "--output", type=FILE, default=Path("build/review.html"), help="Where to write the page.")
@click.option("--game", "chosen", type=click.IntRange(1), default=1, help="The game of the file, counted from 1.")
@you_option
@jobs_option
def review(path: str, output: Path, chosen: int, you: int | None, jobs: int | None) -> None:
    """Write one web page for a record or a save: the table at each move, the chances, and the costly moves."""
    need_numba("A review")
    refuse_other_kind(output, "a web page", lambda head: head.lstrip().lower().startswith(b"<!doctype html"))
    [(_, record, company)] = games_in(path, chosen)
    company = company if you is None else company.with_you(you)
    game, seats, choices = record.dealt(), company.coached, {}
    for number, move in enumerate(record.moves):
        if game.seat in seats and len(game.legal) > 1:
            choices[number] = game.view(), move
        game.play(move)
    warm_up([master := Master(Network.load())], is_compiled=False)
    judgements = {}
    with workers(partial(_judged, master), jobs) as run, progress("Reviewing", len(choices)) as advance:
        for number, judgement in zip(choices, run(choices.values()), strict=True):
            judgements[number] = judgement
            advance(1)
    write_output(output, review_page(record, company, judgements).encode())
    costly = sum(judgement.better is not None for judgement in judgements.values())
    click.echo(f"Wrote {output}, for game {chosen} of the file.")
    click.echo(
        f"Master finds that {costly} of {len(judgements)} choices cost at least {100 * COSTLY:.0f} games in 100."
    )


def _judged(master: Master, choice: tuple[View, Move]) -> Judgement:
    return judge(master, *choice)
