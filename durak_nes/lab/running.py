"""A whole match, shared among processes, with its games written to a file if that is wanted."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from durak_nes.game.records import are_records
from durak_nes.lab.arena import DealResult, Match, batches
from durak_nes.lab.pool import workers
from durak_nes.outputs import refuse_other_kind, replacing_with_backup


def run_match(
    match: Match, deals: int, jobs: int | None, record: Path | None, advance: Callable[[float], None]
) -> list[DealResult]:
    if record:
        refuse_other_kind(record, "a file of records", are_records)
    match = replace(match, keeps_records=bool(record)).ready_for(deals)
    results: list[DealResult] = []
    with workers(match.play, jobs) as run, replacing_with_backup(record) if record else nullcontext() as file:
        for batch in run(batches(deals)):
            if file:
                file.writelines(f"{game.to_line()}\n".encode() for result in batch for game in result.records)
            results += [result._replace(records=()) for result in batch]
            advance(len(batch))
    return results
