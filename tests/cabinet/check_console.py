"""The console and the service: nothing but the operator's Quit gives either up."""

import re
import time

from cabinet import Cabinet
from machine import until

# With the MAME layout, Ctrl and Alt are player 1's buttons.
CONSOLE_KEYS = "ctrl+c ctrl+backslash print ctrl+z alt+right alt+left ctrl+alt+f3 ctrl+alt+delete alt+print+b"


def press_console_keys(cabinet: Cabinet) -> None:
    cabinet.keys(CONSOLE_KEYS, pause=0.05)


def expect_still_ours(cabinet: Cabinet, process: str) -> None:
    assert cabinet.showing_console() == "tty1"
    assert cabinet.unit("MainPID") == process and cabinet.unit("ActiveState") == "active"
    assert cabinet.console_text() == "", "nothing was typed on it"


def leave_guest(cabinet: Cabinet) -> None:
    cabinet.hold_keys("esc", True)
    cabinet.expect(event="game-over", game="guest")
    cabinet.hold_keys("esc", False)


def console_keys(cabinet: Cabinet) -> None:
    cabinet.configure()
    cabinet.go_to_guest()
    process = cabinet.unit("MainPID")
    # From the press that launches it, through the closing of the window, and while it runs.
    cabinet.keys("1", pause=0.05)
    for _ in range(3):
        press_console_keys(cabinet)
    cabinet.expect_guest()
    expect_still_ours(cabinet, process)
    assert cabinet.sh("cat /tmp/guest.log").endswith("/usr/games"), "it runs on, and can find MAME"
    assert cabinet.shot().is_black()
    # While the window opens again, and then in the menus.
    leave_guest(cabinet)
    for _ in range(6):
        press_console_keys(cabinet)
    expect_still_ours(cabinet, process)


def stop_during_a_game(cabinet: Cabinet) -> None:
    cabinet.go_to_guest()
    cabinet.keys("1")
    cabinet.expect_guest()
    cabinet.sh("systemctl stop upright")
    assert cabinet.sh("cat /tmp/guest.log").count("TERM") == 1
    assert cabinet.unit("Result") == "success"


def kills_and_watchdog(cabinet: Cabinet) -> None:
    cabinet.restart()
    for signal in "KILL", "TERM", "INT", "HUP", "STOP":
        process = cabinet.unit("MainPID")
        cabinet.skip_events()
        cabinet.sh(f"kill -{signal} {process}")
        # The console stays ours while there is no Upright.
        press_console_keys(cabinet)
        cabinet.expect_screen("attract")
        until("the new process", lambda: cabinet.unit("ActiveState") == "active")
        assert cabinet.unit("MainPID") != process and cabinet.showing_console() == "tty1"
        cabinet.expect_picture()
    assert "Watchdog timeout" in cabinet.log()
    cabinet.expect_sound("first")


def quit_and_start_from_another_console(cabinet: Cabinet) -> None:
    cabinet.restart()
    cabinet.go("f2", "operator")
    cabinet.keys("up 1")
    until("a login prompt", lambda: "login:" in cabinet.console_text())
    time.sleep(5)
    assert cabinet.unit("ActiveState") == "inactive" and cabinet.sh("cat /proc/sys/kernel/sysrq") != "0"
    assert not cabinet.shot().is_black() and not cabinet.shot().is_colorful()
    cabinet.keep_picture("quit")
    cabinet.keys("alt+f2")
    until("the second console", lambda: cabinet.showing_console() == "tty2" and "login:" in cabinet.console_text(2))
    cabinet.keys("x x")

    def shows_only_that() -> bool:
        # A key that is held on a slow machine repeats.
        return re.search(r"login: xx+$", cabinet.console_text(2)) is not None

    until("the typing", shows_only_that)

    cabinet.restart()
    cabinet.go("z z ctrl", "select")
    assert cabinet.showing_console() == "tty1" and shows_only_that()


def started_by_hand(cabinet: Cabinet) -> None:
    """As from a login on the second console, with no service."""

    def start(groups: str) -> None:
        cabinet.sh(
            "systemctl stop getty@tty2; systemd-run --collect -u by-hand -p TTYPath=/dev/tty2 -p StandardInput=tty "
            "-p TTYReset=no -E HOME=/home/arcade -E UPRIGHT_EVENTS=/dev/ttyS1 -E PATH=/usr/bin "
            f"setpriv --reuid arcade --regid arcade --groups tty,dialout,{groups} "
            "bash -c 'upright; echo ended with $?; sleep 600'; chmod g+rw /dev/tty2"
        )

    cabinet.sh("systemctl stop upright; rm -f /tmp/guest.log")
    until("a login prompt", lambda: "login:" in cabinet.console_text())
    cabinet.keys("alt+f2")
    until("the second console", lambda: "login:" in cabinet.console_text(2))
    start("audio,video,render")
    until("the refusal", lambda: "ended with 1" in cabinet.console_text(2))
    assert "group `input`" in cabinet.console_text(2)
    cabinet.sh("systemctl stop by-hand")

    cabinet.skip_events()
    start("audio,video,render,input")
    cabinet.expect_screen("attract")
    cabinet.expect_picture()
    cabinet.go("ctrl", "select")
    cabinet.keys("left 1")
    cabinet.expect_guest()
    cabinet.keys("ctrl+c ctrl+backslash print alt+right ctrl+alt+delete", pause=0.05)
    assert cabinet.showing_console() == "tty2"
    leave_guest(cabinet)
    cabinet.expect_picture()
    time.sleep(2)
    cabinet.go("f2", "operator")
    cabinet.keys("up 1")
    until("the end", lambda: "ended with 0" in cabinet.console_text(2))
    cabinet.keys("alt+f1")
    until("the keyboard to be back", lambda: cabinet.showing_console() == "tty1")
    cabinet.sh("systemctl stop by-hand")
    cabinet.restart()


def remove_and_install(cabinet: Cabinet) -> None:
    """What the guide says for a Debian of the owner's own."""
    cabinet.configure(free_play=False)
    cabinet.keys("5")
    cabinet.expect(event="coin")
    books = cabinet.books()
    cabinet.sh("mount -o remount,rw / && dpkg --purge upright")
    until("a login prompt", lambda: "login:" in cabinet.console_text())
    assert cabinet.sh("find /etc/systemd/system -name upright.service") == ""
    cabinet.skip_events()
    cabinet.sh("dpkg -i ~arcade/.config/upright/upright.deb && upright-cabinet enable && mount -o remount,ro /")
    cabinet.expect_screen("attract")
    cabinet.expect_picture()
    assert cabinet.books() == books
