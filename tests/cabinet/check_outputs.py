"""Renderers, displays and sound cards."""

import time

from cabinet import CONFIG_FILE, Cabinet
from check_console import leave_guest
from machine import until

GLES = "/usr/lib/x86_64-linux-gnu/libGLESv2.so.2"


def renderers(cabinet: Cabinet) -> None:
    assert cabinet.sh("find /usr/lib -name 'libGL.so*'") == "", "this machine has only OpenGL ES"
    assert "renderer: software, shown through opengles2" in cabinet.log()
    assert "Renderer: software, shown through opengles2" in cabinet.upright("devices")
    cabinet.configure("display.renderer = 'gpu'")
    until("the GPU renderer", lambda: "renderer: opengles2 on" in cabinet.unit("StatusText"))
    cabinet.expect_picture()
    cabinet.keep_picture("gpu")
    cabinet.configure()

    cabinet.sh(f"mount --bind /dev/null {GLES}; systemctl restart --no-block upright")
    until("the reason", lambda: "neither OpenGL ES nor OpenGL works" in cabinet.console_text())
    until("it to show", lambda: not cabinet.shot().is_black() and not cabinet.shot().is_colorful())
    cabinet.keep_picture("no-renderer")
    assert cabinet.unit("ActiveState") != "active"
    cabinet.skip_events()
    cabinet.sh(f"umount {GLES}")
    cabinet.expect_screen("attract")
    cabinet.expect_picture()
    until("the console to be taken again", lambda: cabinet.console_text() == "")


def displays(cabinet: Cabinet) -> None:
    def expect_size(width: int, height: int) -> None:
        until(f"{width}x{height}", lambda: (shot := cabinet.shot()).width == width and shot.height == height, every=1)
        cabinet.expect_picture()

    cabinet.configure()
    cabinet.go_to_guest()
    process = cabinet.unit("MainPID")
    assert '"640x480": 60 ' in cabinet.sh("cat /sys/kernel/debug/dri/0/state"), "though the display prefers 75 Hz"
    cabinet.change_display(3840, 2160)
    until("the new display", lambda: "1920x1080 at 60 Hz" in cabinet.unit("StatusText"))
    expect_size(1920, 1080)
    cabinet.keep_picture("television")
    cabinet.configure("display.resolution = '800x600'")
    expect_size(800, 600)
    cabinet.change_display(640, 480)
    cabinet.configure()
    expect_size(640, 480)

    def has_launched() -> bool:
        # Presses count for nothing in the moment after the picture returns.
        cabinet.keys("1")
        return cabinet.events()[-1].get("name") == "external"

    until("the launch", has_launched, every=2)
    cabinet.expect_guest()
    # The television is switched off during an external game, and is still off when that ends.
    cabinet.sh("echo off >/sys/class/drm/card0-Virtual-1/status")
    leave_guest(cabinet)
    until("the failure", lambda: "trying again every second" in cabinet.log())
    cabinet.sh("echo detect >/sys/class/drm/card0-Virtual-1/status")
    expect_size(640, 480)
    assert cabinet.unit("MainPID") == process


def sound_cards(cabinet: Cabinet) -> None:
    cabinet.configure()
    cabinet.restart()
    cabinet.expect_sound("first")
    assert cabinet.peak("second") == 0
    assert "sound: HDA Intel, Generic Analog" in cabinet.log()
    assert 'output: "HDA Intel #2, Generic Analog"' in cabinet.upright("devices")

    for _ in range(2):
        cabinet.qmp("device_add", driver="usb-audio", id="speakers", port="9", audiodev="usb-card")
        until("the USB card", lambda: "sound: QEMU USB Audio" in cabinet.log().rsplit("sound: HDA", 1)[1])
        cabinet.expect_sound("usb-card")
        cabinet.qmp("device_del", id="speakers")
        until("the first card", lambda: "sound: HDA" in cabinet.log().rsplit("sound: QEMU", 1)[1])
        cabinet.expect_sound("first")

    # The operator menu is silent but for the row's own test sound.
    cabinet.go("f2", "operator")
    cabinet.keys("down down 1")
    time.sleep(1)
    cabinet.keys("right")
    until("the second card's chime", lambda: cabinet.peak("second") > 1500)
    until("the save", lambda: "HDA Intel #2" in cabinet.sh(f"cat {CONFIG_FILE}"))
    cabinet.keep_picture("audio-menu")
    cabinet.restart()
    cabinet.expect_sound("second")
    cabinet.configure()
