#!/usr/bin/env python3
"""Measure Upright, the bare-SDL floor and RetroArch in one run, and print the table in docs/performance.md.

    compare.py UPRIGHT FLOOR [--rounds 3] [--only WORD]

`scripts/compare` builds both programs and calls this.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

PROBE = Path(__file__).with_name("screenprobe.py")
GAMES = ["light-cycles", "snake", "lights-off", "asteroids", "pew-pew"]
FOUR_BOTS = ["--players", "0", "--bots", "hard,hard,hard,hard"]
MOVING, STILL, OPENGL = "Floor, software", "Floor, software, still", "Floor, OpenGL"
RETROARCH = """menu_driver = "rgui"
video_fullscreen = "true"
menu_timedate_enable = "false"
config_save_on_exit = "false"
"""
COLUMNS = {"first_picture_ms": " ms", "cpu_percent": "%", "pss_mb": " MB", "latency_ms": " ms"}

Figures = dict[str, float]


@dataclass
class Row:
    name: str
    command: list[str]
    probe_options: str
    # The row that this one's ratios are to.
    floor: str | None = None


def rows(upright: str, floor: str, home: Path) -> list[Row]:
    def cabinet(name: str, display: str = "") -> list[str]:
        config = home / f"{name}.toml"
        config.write_text(f"[display]\nfullscreen = true\n{display}")
        return [upright, "--config", str(config), "--data-dir", str(home / "data"), "--seed", "1"]

    software = ["env", "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0", floor]
    (home / "retroarch.cfg").write_text(RETROARCH)
    retroarch = ["env", f"HOME={home}", "retroarch", "--config", str(home / "retroarch.cfg")]
    play, keys = "--settle 4 --seconds 10", "--latency Down,Up --presses 10 --rest 0.3"
    on_gpu = cabinet("gpu", 'renderer = "gpu"')
    return [
        Row(MOVING, software + ["moving"], "--settle 1 --seconds 10"),
        # The title, a lesson and a demo.
        Row("Attract mode", cabinet("plain"), "--settle 0.5 --seconds 30", MOVING),
        *(Row(f"`{game}`", cabinet("plain") + ["play", game] + FOUR_BOTS, play, MOVING) for game in GAMES),
        Row(STILL, software, keys),
        Row("Input test", cabinet("plain") + ["input-test"], keys, STILL),
        Row(OPENGL, ["env", "SDL_RENDER_DRIVER=opengl", floor, "moving"], "--settle 1"),
        Row("`pew-pew`, OpenGL", on_gpu + ["play", "pew-pew"] + FOUR_BOTS, "--settle 6", OPENGL),
        Row("RetroArch's menu", retroarch, keys),
    ]


def probe(row: Row) -> Figures:
    command = [sys.executable, str(PROBE), *row.probe_options.split(), "--", *row.command]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{row.name}: {done.stderr}")
    figures = json.loads(done.stdout)
    if latency := figures.pop("latency_ms", {}).get("median"):
        figures["latency_ms"] = latency
    print(row.name, figures, file=sys.stderr)
    return dict(figures)


def medians(runs: list[Figures]) -> Figures:
    keys = {key for run in runs for key in run}
    return {key: statistics.median(run[key] for run in runs if key in run) for key in keys}


def cell(key: str, own: Figures, floor: Figures) -> str:
    if key not in own:
        return ""
    ratio = f" ({own[key] / floor[key]:.1f}×)" if floor.get(key) else ""
    return f"{round(own[key], 1):g}{COLUMNS[key]}{ratio}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("upright")
    parser.add_argument("floor")
    parser.add_argument("--rounds", type=int, default=3, help="each figure is the median of this many")
    parser.add_argument("--only", default="", help="only the rows whose name has this, and their floors")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        every = rows(options.upright, options.floor, Path(home))
        names = {name for row in every if options.only in row.name for name in (row.name, row.floor)}
        chosen = [row for row in every if row.name in names]
        # Whole rounds, so that a slow spell of the machine falls on every row alike.
        rounds = [[probe(row) for row in chosen] for _ in range(options.rounds)]
    results = {row.name: medians(list(runs)) for row, runs in zip(chosen, zip(*rounds))}
    print("| | First picture | CPU | Memory | Key to pixel | Pictures a second |\n|---|---|---|---|---|---|")
    for row in chosen:
        own = results[row.name]
        cells = [cell(key, own, results.get(row.floor or "", {})) for key in COLUMNS]
        print(f"| {row.name} | {' | '.join(cells)} | {own['pictures_per_s']:.0f} |")


if __name__ == "__main__":
    main()
