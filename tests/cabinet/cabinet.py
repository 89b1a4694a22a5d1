"""Upright on the virtual machine: what an owner and a player do with it."""

import json
import shlex
import time
from pathlib import Path

import usb
from machine import Json, Machine, Stick, until

CONFIG_FILE = "/home/arcade/.config/upright/config.toml"
BOOT_ENTRY = "loader/entries/upright.conf"
# Emulation is slow, so the menus wait longer than usual.
CONFIG = """cabinet.idle_seconds = 600
audio.attract_volume = 100
controls.layout = "mame"
games.light-cycles = { rounds = 1, step_ms = 150 }
external = [{ title = "Guest", command = ["games/guest.sh"] }]
"""
# Setting its terminal would stop it, if it had one. It takes a moment to save when it is asked to end.
GUEST = """#!/bin/bash
stty sane </dev/tty
trap 'echo TERM >>/tmp/guest.log; end=$((SECONDS + 1))' TERM
echo "$PATH" >/tmp/guest.log
until ((end && SECONDS >= end)); do sleep 0.2; done
"""


class Cabinet(Machine):
    def __init__(self, stick: Stick, package: Path) -> None:
        super().__init__(stick)
        self.package = package
        self._entry = stick.read(Stick.BOOT, BOOT_ENTRY).strip()

    def prepare(self) -> None:
        """Adds the owner's files, and the event stream on a serial port. The machine must be off."""
        self.stick.write(Stick.DATA, "config.toml", CONFIG)
        self.stick.write(Stick.DATA, "games/guest.sh", GUEST)
        self.stick.fat(Stick.DATA, "mcopy", "-o", self.package, "::upright.deb")
        drop_in = "[Service]\nEnvironment=UPRIGHT_EVENTS=/dev/ttyS1\nSupplementaryGroups=dialout\n"
        self.stick.add_to_root("/etc/systemd/system/upright.service.d/events.conf", drop_in)

    def boot(self, swap_cards: bool = False) -> None:
        """With a root shell on a serial port, and two sound cards that are numbered either way."""
        options = f"systemd.debug_shell=ttyS0 snd_hda_intel.index={'1,0' if swap_cards else '0,1'}"
        self.stick.write(Stick.BOOT, BOOT_ENTRY, f"{self._entry} {options}\n")
        self.switch_on(cards=("first", "second"))
        self.expect_screen("attract")

    def expect_picture(self) -> None:
        until("a picture", lambda: self.shot().is_colorful(), every=1)

    def expect_sound(self, card: str) -> None:
        since = self.recorded(card)
        until(f"sound from the {card} card", lambda: self.peak(card, since) > 1500, every=0.5)

    def configure(self, more: str = "", free_play: bool = True) -> None:
        """Saves the config, as an editor would, and waits until it is in force."""
        self.skip_events()
        text = shlex.quote(f"# {time.time()}\ncabinet.free_play = {str(free_play).lower()}\n{CONFIG}{more}")
        self.sh(f"echo {text} >{CONFIG_FILE}.new; mv {CONFIG_FILE}.new {CONFIG_FILE}; sync")
        assert self.expect(event="config")["ok"], self.log()

    def restart(self) -> None:
        self.skip_events()
        self.sh("systemctl restart upright")
        self.expect_screen("attract")

    def unit(self, name: str, unit: str = "upright") -> str:
        return self.sh(f"systemctl show -P {name} {unit}")

    def log(self) -> str:
        return self.sh("journalctl -b -u 'upright*' -o cat | grep -v underrun | tail -n 60")

    def upright(self, arguments: str) -> str:
        return self.sh(f"runuser -u arcade -- upright {arguments}")

    def books(self) -> Json:
        books: Json = json.loads(self.upright("books --json"))
        return books

    def showing_console(self) -> str:
        return self.sh("cat /sys/class/tty/tty0/active")

    def console_text(self, number: int = 1) -> str:
        return " ".join(self.sh(f"cat /dev/vcs{number}").split())

    def plug_pad(self, port: int) -> usb.Pad:
        return usb.Pad(self.plug(port, usb.XBOX_PAD))

    def go(self, keys: str, screen: str) -> None:
        self.skip_events()
        self.keys(keys)
        self.expect_screen(screen)

    def go_to_guest(self) -> None:
        """From attract mode, to the picker's last place."""
        self.sh("rm -f /tmp/guest.log")
        self.restart()
        self.go("ctrl", "select")
        self.keys("left")

    def expect_guest(self) -> None:
        self.expect_screen("external")
        until("the guest", lambda: self.sh("cat /tmp/guest.log 2>/dev/null || true"))

    def shut_down(self) -> None:
        """From the top of the operator menu."""
        self.keys("up up 1 right")
        self.hold_keys("1", True)
        until("the machine to switch off", lambda: not self.is_on())
