"""A UEFI PC in QEMU, with no network: its stick, screen, speakers, keyboard and USB ports."""

import array
import base64
import json
import re
import shutil
import socket
import struct
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import usb

T = TypeVar("T")
Json = dict[str, Any]

FIRMWARE = Path("/usr/share/OVMF")
PORTS = 6
# Only a failing test waits this long.
PATIENCE_SECONDS = 300


def until(what: str, look: Callable[[], T | None], every: float = 0.2) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(every)
    return found


def run(*command: str | Path, text: str | None = None) -> str:
    return subprocess.run(command, input=text, check=True, capture_output=True, text=True).stdout


@dataclass(frozen=True)
class Shot:
    width: int
    height: int
    rgb: bytes

    def count(self, is_wanted: Callable[[int, int, int], bool]) -> int:
        return sum(map(is_wanted, self.rgb[0::3], self.rgb[1::3], self.rgb[2::3]))

    def count_near(self, color: tuple[int, int, int]) -> int:
        """Within a scanline's dimming."""
        return self.count(lambda r, g, b: max(abs(r - color[0]), abs(g - color[1]), abs(b - color[2])) < 24)

    def is_black(self) -> bool:
        return not self.rgb.strip(b"\0")

    def is_colorful(self) -> bool:
        """Which neither a text console nor the firmware is."""
        return self.count(lambda r, g, b: max(r, g, b) - min(r, g, b) > 12) > self.width * self.height // 4


class Stick:
    """The image, flashed to a larger disk. It is changed only while the machine is off."""

    BOOT, ROOT, DATA = 0, 1, 3

    def __init__(self, image: Path, path: Path, size: int) -> None:
        self.path = path
        run("cp", "--sparse=always", image, path)
        with path.open("r+b") as disk:
            disk.truncate(size)

    def partition(self, index: int) -> tuple[int, int]:
        """Its start and size, in bytes."""
        entry = json.loads(run("sfdisk", "--quiet", "--json", self.path))["partitiontable"]["partitions"][index]
        return 512 * entry["start"], 512 * entry["size"]

    def fat(self, index: int, tool: str, *arguments: str | Path) -> str:
        return run(tool, "-i", f"{self.path}@@{self.partition(index)[0]}", *arguments)

    def read(self, index: int, name: str) -> str:
        return self.fat(index, "mtype", f"::{name}")

    def write(self, index: int, name: str, text: str) -> None:
        source = self.path.with_name("copied")
        source.write_text(text)
        self.fat(index, "mcopy", "-o", source, f"::{name}")

    def add_to_root(self, name: str, text: str) -> None:
        source = self.path.with_name("copied")
        source.write_text(text)
        commands = f"mkdir {Path(name).parent}\ncd {Path(name).parent}\nwrite {source} {Path(name).name}\n"
        run("debugfs", "-w", "-f", "-", f"{self.path}?offset={self.partition(self.ROOT)[0]}", text=commands)


class Machine:
    def __init__(self, stick: Stick) -> None:
        self.stick = stick
        self.folder = stick.path.parent
        self._qemu: subprocess.Popen[bytes] | None = None
        self._seen = 0
        shutil.copy(FIRMWARE / "OVMF_VARS_4M.fd", self.folder / "variables")

    def switch_on(self, cards: tuple[str, ...] = ("first",)) -> None:
        """`cards` names each sound card's recording, in the order of their slots."""
        options = [
            "-accel tcg -M q35 -cpu qemu64 -smp 1 -m 1536 -nic none -vga none -display none -vnc unix:vnc",
            f"-drive if=pflash,format=raw,readonly=on,file={FIRMWARE}/OVMF_CODE_4M.fd",
            "-drive if=pflash,format=raw,file=variables",
            "-device virtio-vga,xres=640,yres=480 -device qemu-xhci,id=usb,p2=10,p3=10",
            f"-drive if=none,id=stick,format=raw,file={self.stick.path.name}",
            "-device usb-storage,port=7,drive=stick,bootindex=0,id=flash -device usb-kbd,port=8",
            "-serial unix:shell,server=on,wait=off -serial file:events -qmp unix:qmp,server=on,wait=off",
            "-audiodev wav,id=usb-card,path=usb-card.wav",
        ]
        for card in cards:
            options.append(f"-audiodev wav,id={card},path={card}.wav -device intel-hda,id={card}-hda")
            options.append(f"-device hda-output,bus={card}-hda.0,audiodev={card}")
        for port in range(1, PORTS + 1):
            options.append(f"-chardev socket,id=port{port},path=port{port},server=on,wait=off")
            options.append(f"-device usb-redir,port={port},chardev=port{port}")
        for old in "qmp", "events":
            (self.folder / old).unlink(missing_ok=True)
        with (self.folder / "qemu.log").open("a") as log:
            command = ["qemu-system-x86_64", *" ".join(options).split()]
            self._qemu = subprocess.Popen(command, cwd=self.folder, stdin=subprocess.DEVNULL, stderr=log)
        until("QEMU", lambda: (self.folder / "qmp").exists() or not self.is_on())
        self._monitor = self._connect("qmp").makefile("rw")
        self.qmp("qmp_capabilities")
        self._seen = 0

    def is_on(self) -> bool:
        return self._qemu is not None and self._qemu.poll() is None

    def cut_power(self) -> None:
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()

    def _connect(self, name: str) -> socket.socket:
        link = socket.socket(socket.AF_UNIX)
        link.settimeout(PATIENCE_SECONDS)
        link.connect(str(self.folder / name))
        return link

    def qmp(self, command: str, **arguments: Any) -> Any:
        print(json.dumps({"execute": command, "arguments": arguments}), file=self._monitor, flush=True)
        reply = next(reply for reply in map(json.loads, self._monitor) if "return" in reply or "error" in reply)
        assert "error" not in reply, reply
        return reply["return"]

    def sh(self, command: str) -> str:
        """Runs a command as root, through the debug shell on the serial port, and fails if that does."""
        code = base64.encodebytes(command.encode()).decode()
        line = "base64 -d <<E >/run/job; echo '<'GO; bash /run/job </dev/null 2>&1 | cat; echo \" $PIPESTATUS\"'>'"
        with self._connect("shell") as link:
            link.sendall(f"{line}\n{code}E\n".encode())
            seen = b""
            while not (found := re.search(rb"<GO\r\n(.*?) (\d+)>\r\n", seen, re.S)):
                more = link.recv(65536)
                assert more, "the machine is off"
                seen += more
        output = found[1].decode(errors="replace").replace("\r", "").strip()
        assert found[2] == b"0", f"{command}\n{output}"
        return output

    def shot(self) -> Shot:
        self.qmp("screendump", filename="screen.ppm")
        _, size, _, rgb = (self.folder / "screen.ppm").read_bytes().split(b"\n", 3)
        width, height = map(int, size.split())
        return Shot(width, height, rgb)

    def keep_picture(self, name: str) -> None:
        self.qmp("screendump", filename=f"{name}.png", format="png")

    def change_display(self, width: int, height: int) -> None:
        """QEMU tells the guest of a new monitor when a VNC client asks for another size."""
        with self._connect("vnc") as link, link.makefile("rb") as stream:
            link.sendall(stream.read(12))
            stream.read(stream.read(1)[0])
            link.sendall(b"\1")
            stream.read(4)
            link.sendall(b"\1")
            stream.read(20)
            stream.read(int.from_bytes(stream.read(4), "big"))
            link.sendall(struct.pack(">BxHHBxIHHHHI", 251, width, height, 1, 0, 0, 0, width, height, 0))
            stream.read(4)

    def recorded(self, card: str) -> int:
        return (self.folder / f"{card}.wav").stat().st_size // 4 * 4

    def peak(self, card: str, since: int = 0) -> int:
        """The loudest sample that has left a sound card, after its mixer."""
        data = (self.folder / f"{card}.wav").read_bytes()[max(since, 44):]
        return max((abs(sample) for sample in array.array("h", data[: len(data) // 2 * 2])), default=0)

    def hold_keys(self, chord: str, down: bool) -> None:
        for key in chord.split("+")[:: 1 if down else -1]:
            event = {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": key}}}
            self.qmp("input-send-event", events=[event])

    def keys(self, chords: str, pause: float = 0.25) -> None:
        for chord in chords.split():
            for down in True, False:
                self.hold_keys(chord, down)
                time.sleep(pause)

    def plug(self, port: int, model: usb.Model) -> usb.Device:
        return usb.Device(self.folder / f"port{port}", model)

    def events(self) -> list[Json]:
        # The firmware writes to the same serial port.
        lines = re.findall(rb'{"event".*}(?=\r\n)', (self.folder / "events").read_bytes())
        return [json.loads(line) for line in lines]

    def skip_events(self) -> None:
        self._seen = len(self.events())

    def expect(self, **fields: Any) -> Json:
        """Waits for an event with these fields, later than the last that was expected."""

        def look() -> Json | None:
            for index, event in list(enumerate(self.events()))[self._seen:]:
                if fields.items() <= event.items():
                    self._seen = index + 1
                    return event
            return None

        return until(str(fields), look, every=0.05)

    def expect_screen(self, name: str) -> None:
        self.expect(event="screen", name=name)
