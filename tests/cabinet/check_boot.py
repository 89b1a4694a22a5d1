"""Switching on and off."""

import random
import time

from cabinet import Cabinet
from check_console import leave_guest
from machine import Stick, until

POWER_CUTS = 20


def first_boot(cabinet: Cabinet) -> None:
    """The image as it was flashed, with one game copied to it."""
    stick = cabinet.stick
    stick.write(Stick.DATA, "games/Pé ★.txt", "the owner's")
    config = stick.read(Stick.DATA, "config.toml")
    started = time.monotonic()
    cabinet.switch_on()
    until("the firmware's logo", lambda: cabinet.shot().count(lambda r, g, b: r > g + 60) > 100)
    until("the firmware to hand over", lambda: cabinet.shot().is_black())

    def has_picture() -> bool:
        shot = cabinet.shot()
        assert shot.is_black() or shot.is_colorful(), "there is boot text"
        return not shot.is_black()

    until("attract mode", has_picture)
    print(f"  attract mode after {time.monotonic() - started:.0f} s")
    first = cabinet.shot()
    until("it to move", lambda: cabinet.shot() != first)
    cabinet.expect_sound("first")
    cabinet.keep_picture("attract")
    cabinet.keys("f2", pause=1)
    cabinet.shut_down()

    start, size = stick.partition(Stick.DATA)
    assert 0 < stick.path.stat().st_size - start - size < 4 << 20, "the data partition fills the disk"
    free = stick.fat(Stick.DATA, "mdir", "::").split("bytes")[-2]
    assert int("".join(free.split())) > 0.99 * size, "and so does its file system"
    assert stick.read(Stick.DATA, "games/Pé ★.txt") == "the owner's"
    assert stick.read(Stick.DATA, "config.toml") == config


def locked_down(cabinet: Cabinet) -> None:
    assert cabinet.sh("findmnt -no OPTIONS /").startswith("ro,")
    assert set(cabinet.sh("cut -d: -f2 /etc/shadow").split()) <= {"*", "!", "!*"}, "no account has a password"
    assert cabinet.sh("tail -qn +2 /proc/net/{tcp,udp}{,6}") == "", "no port is open"
    assert cabinet.sh("systemctl is-system-running --wait") == "running"
    assert "idle_seconds = 600" in cabinet.upright("check-config"), "the owner's config is in force"


def coins_around_a_launch(cabinet: Cabinet) -> None:
    """They go in as the window closes and as it opens, and a coin switch is stuck throughout."""
    cabinet.configure(free_play=False)
    cabinet.go_to_guest()
    before = cabinet.books()["coins"]
    cabinet.hold_keys("6", True)
    cabinet.expect(event="coin")
    cabinet.keys("1" + " 5" * 10, pause=0.1)
    cabinet.expect_guest()
    leave_guest(cabinet)
    cabinet.keys(" 5" * 20, pause=0.1)
    cabinet.expect_picture()
    until("the coins", lambda: bool(cabinet.books()["coins"] >= before + 31))
    cabinet.restart()
    time.sleep(2)
    cabinet.hold_keys("6", False)
    assert cabinet.books()["coins"] == before + 31
    cabinet.configure()


def power_cuts(cabinet: Cabinet) -> None:
    """Each cut comes after a coin's save has begun to write, and before the coin is announced."""
    dice, cuts, boots, inserted = random.Random(1), 0, 0, 0
    cabinet.configure(free_play=False)
    books = cabinet.books()
    announced = before = books["credits"]
    spent = books["coins"] - before

    def writes() -> int:
        disks = cabinet.qmp("query-blockstats")
        return int(next(disk for disk in disks if disk["device"] == "stick")["stats"]["wr_operations"])

    def coins() -> list[int]:
        return [event["credits"] for event in cabinet.events() if event["event"] == "coin"]

    while cuts < POWER_CUTS:
        assert boots < 2 * POWER_CUTS, "the cuts keep missing the saves"
        # A slow stick, so that a save lasts long enough to aim at.
        limits = {"bps": 0, "bps_rd": 0, "bps_wr": 0, "iops": 0, "iops_rd": 0, "iops_wr": 20}
        cabinet.qmp("block_set_io_throttle", device="stick", **limits)
        cabinet.skip_events()
        began = time.monotonic()
        cabinet.keys("5", pause=0.05)
        assert cabinet.expect(event="coin")["credits"] > announced
        save_seconds, written, heard = time.monotonic() - began, writes(), len(coins())
        cabinet.keys("5", pause=0.05)
        until("the save to begin", lambda: writes() > written, every=0.005)
        time.sleep(dice.uniform(0, min(save_seconds, 0.6)))
        cabinet.cut_power()
        cuts += len(coins()) == heard
        announced = coins()[-1]
        inserted += 2
        boots += 1

        cabinet.boot(swap_cards=boots % 2 == 1)
        books = cabinet.books()
        assert announced <= books["credits"] <= announced + 1, (announced, books)
        assert books["credits"] <= before + inserted and books["credits"] + spent == books["coins"], books
        assert "damaged" not in cabinet.log()
        announced = books["credits"]
        cabinet.expect_sound("first")
        assert cabinet.peak("second") == 0, "the same card plays, whatever its number"
    print(f"  {cuts} of {boots} cuts came during a save; {announced - before} of {inserted} coins were saved")
    cabinet.configure()


def shut_down(cabinet: Cabinet) -> None:
    cabinet.go("f2", "operator")
    cabinet.shut_down()
