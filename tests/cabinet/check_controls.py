"""Pads, boards and a touchscreen, on the kernel's own drivers."""

import re
import struct
import time

import usb
from cabinet import CONFIG_FILE, Cabinet
from machine import until

PLAYER_4 = (0xCC, 0x79, 0xA7)


def four_pads_play_a_match(cabinet: Cabinet) -> None:
    """Two are on wires and two on one receiver, behind a lighting board that came first."""
    cabinet.configure("audio.music_volume = 0")
    cabinet.restart()
    lights = cabinet.plug(1, usb.LIGHTING_BOARD)
    cabinet.expect(event="pad", player=1, connected=True)
    pads = {}
    for player in 2, 3:
        pads[player] = cabinet.plug_pad(player)
        cabinet.expect(event="pad", player=player, connected=True)
    receiver = cabinet.plug(4, usb.XBOX_RECEIVER)
    until("the receiver's driver", lambda: len(receiver.polled) == 2)
    pads[4], pads[1] = usb.Pad(receiver, 0), usb.Pad(receiver, 1)
    pads[4].switch_on()
    cabinet.expect(event="pad", player=4, connected=True)
    pads[1].switch_on()

    def ports() -> list[str]:
        return re.findall(r"port: +(usb-\S+)", cabinet.upright("devices"))

    until("the last pad", lambda: len(ports()) == 5)
    assert len(set(ports())) == 5 and "#" not in "".join(ports()), ports()
    pads[1].tap("start")
    assert "Receiver" in cabinet.expect(event="pad", player=1, connected=True)["name"]
    cabinet.expect_screen("select")
    pads[1].tap("a")
    cabinet.expect_screen("lobby")
    for player in 2, 3, 4, 1:
        pads[player].tap("start")
    start = cabinet.expect(event="game-start")
    assert start["players"] == [1, 2, 3, 4] and start["game"] == "light-cycles", start

    pads[3].device.unplug()
    cabinet.expect(event="pad", player=3, connected=False)
    cabinet.expect_screen("pause")
    pads[3] = cabinet.plug_pad(3)
    cabinet.expect(event="pad", player=3, connected=True)
    cabinet.keep_picture("paused")

    def has_resumed() -> bool:
        # The pause menu is deaf for a moment.
        pads[3].tap("a")
        time.sleep(1)
        return cabinet.events()[-1].get("name") == "play"

    until("player 3 to resume", has_resumed)

    # Three turn into the nearest wall, and player 4 rides on.
    since = cabinet.recorded("first")
    for player, way in (1, "up"), (2, "down"), (3, "up"):
        pads[player].hold(way)
    shots = []
    while all(event["event"] != "game-over" for event in cabinet.events()[-2:]):
        shots.append(cabinet.shot())
        assert len(shots) < 600, "the match does not end"
        time.sleep(0.5)
    trails = [shot.count_near(PLAYER_4) for shot in shots[: len(shots) // 2]]
    assert any(before + 40 < after for before, after in zip(trails, trails[2:])), f"player 4 leaves a trail: {trails}"
    scores = cabinet.expect(event="game-over")["scores"]
    assert scores["4"] == 3 and len(scores) == 4, scores
    assert cabinet.peak("first", since) > 5000, "with the music off, the crashes are heard"
    assert any(packet[:2] == b"\0\x08" and packet[3] > 0 for packet in pads[2].device.received), "and felt"
    for device in lights, receiver, pads[2].device, pads[3].device:
        device.unplug()


def second_player_of_a_mapped_board(cabinet: Cabinet) -> None:
    cabinet.configure()
    cabinet.restart()
    board = cabinet.plug(1, usb.XIN_MO)
    cabinet.expect(event="pad", player=1, connected=True)
    assert "mapping: game controller" in cabinet.upright("devices")

    def push(axes: tuple[int, int, int, int] = (0, 0, 0, 0), button: int | None = None) -> None:
        for report in struct.pack("<4bI", *axes, 0 if button is None else 1 << button), bytes(8):
            board.report(report)
            time.sleep(0.5)

    push()
    cabinet.go("f2", "operator")
    cabinet.go("down down down down 1 down 1 1", "remap")
    time.sleep(1)
    for x, y in (0, -1), (0, 1), (-1, 0), (1, 0):
        push(axes=(0, 0, x, y))
    for button in 13, 14, 21, 22, 13:
        push(button=button)
    cabinet.expect_screen("operator")
    until("the save", lambda: "stick:button22" in cabinet.sh(f"cat {CONFIG_FILE}"))

    cabinet.restart()
    cabinet.go("f2", "operator")
    cabinet.go("up up up up up 1", "input-test")
    push(axes=(0, 0, 0, -1))
    push(button=13)
    push(axes=(-1, 0, 0, 0))
    push(button=1)
    for player, control in (2, "up"), (2, "a"), (1, "left"), (1, "a"):
        press = cabinet.expect(event="input", down=True)
        assert (press["player"], press["control"]) == (player, control), press
    board.unplug()


def touch(cabinet: Cabinet) -> None:
    cabinet.configure()
    screen = cabinet.plug(1, usb.TOUCHSCREEN)
    until("its driver", lambda: "Touchscreen" in cabinet.sh("udevadm settle; cat /proc/bus/input/devices"))
    cabinet.restart()
    cabinet.go("f2", "operator")
    # The row of the input test.
    for is_down in 1, 0:
        screen.report(struct.pack("<BHH", is_down, 5000, 5080))
        time.sleep(0.3)
    cabinet.expect_screen("input-test")
    screen.unplug()
