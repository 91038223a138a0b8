"""`tmax15k export`"""

import argparse
import json
from pathlib import Path

from tmax15k_env.cli.options import add_json, add_tasks


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="a new folder")
    add_tasks(parser)
    add_json(parser)
    parser.epilog = (
        "Serve it with `tmax15k serve --tasks DIR`. It holds the hidden files, so keep it from agents."
    )


def execute(arguments: argparse.Namespace) -> int:
    import asyncio

    from tqdm import tqdm

    from tmax15k_env.exporting import export
    from tmax15k_env.index import read_index
    from tmax15k_env.tasks.store import TaskSet

    tasks, out = TaskSet.open(arguments.tasks), arguments.out
    count = len(read_index(tasks))
    with tqdm(total=count, unit="task", disable=None) as bar:
        contents = asyncio.run(export(tasks, out, lambda _: bar.update()))
    sizes = [file.stat().st_size for file in out.iterdir()]
    found = {"tasks": count, "layers": len(contents.layers), "files": len(sizes), "bytes": sum(sizes)}
    if arguments.json:
        print(json.dumps({"format": 1, **found}))
    else:
        print(
            f"{count:,} tasks and {found['layers']:,} layers in {out}: "
            f"{len(sizes)} files, {sum(sizes) / 1e6:,.0f} MB"
        )
    return 0
