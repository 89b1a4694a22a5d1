"""Runs the cabinet's checks on a disk image. Usage: main.py IMAGE PACKAGE FOLDER [CHECK...]"""

import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path

import check_boot
import check_console
import check_controls
import check_outputs
from cabinet import Cabinet
from machine import Stick

Check = Callable[[Cabinet], None]

STICK_BYTES = 8 << 30
# Each starts with the machine on, and leaves it so.
CHECKS: list[Check] = [
    check_boot.locked_down,
    check_console.remove_and_install,
    check_boot.coins_around_a_launch,
    check_outputs.displays,
    check_boot.power_cuts,
    check_outputs.renderers,
    check_outputs.sound_cards,
    check_controls.four_pads_play_a_match,
    check_controls.second_player_of_a_mapped_board,
    check_controls.touch,
    check_console.console_keys,
    check_console.stop_during_a_game,
    check_console.kills_and_watchdog,
    check_console.quit_and_start_from_another_console,
    check_console.started_by_hand,
]


def second_boot(cabinet: Cabinet) -> None:
    cabinet.prepare()
    cabinet.boot()
    cabinet.expect_picture()


def main() -> None:
    image, package, folder = map(Path, sys.argv[1:4])
    by_name = {check.__name__: check for check in CHECKS}
    names = sys.argv[4:] or list(by_name)
    if not set(names) <= set(by_name):
        sys.exit(f"the checks are: {' '.join(by_name)}")
    checks = [check_boot.first_boot, second_boot, *(by_name[name] for name in names), check_boot.shut_down]
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    cabinet = Cabinet(Stick(image, folder / "stick.img", STICK_BYTES), package)
    try:
        for check in checks:
            print(check.__name__)
            started = time.monotonic()
            check(cabinet)
            print(f"  ok, in {time.monotonic() - started:.0f} s")
    except AssertionError:
        if cabinet.is_on():
            cabinet.keep_picture("failure")
            print(*cabinet.events()[-15:], sep="\n")
            print(cabinet.log() if cabinet.events() else "", f"The screen is in {folder}/failure.png", sep="\n")
        raise
    finally:
        cabinet.cut_power()
    print(f"{len(checks)} passed, 0 failed")


main()
