"""USB devices for the virtual machine, over QEMU's usbredir protocol. The guest's own drivers bind to them."""

import socket
import struct
import threading
import time
from dataclasses import dataclass
from pathlib import Path

HELLO, CONNECT, INTERFACE_INFO, ENDPOINT_INFO = 0, 1, 4, 5
SET_CONFIGURATION, GET_CONFIGURATION, CONFIGURATION_STATUS = 6, 7, 8
SET_ALTERNATE, ALTERNATE_STATUS = 9, 11
START_INTERRUPTS, STOP_INTERRUPTS, INTERRUPT_STATUS = 15, 16, 17
CONTROL, INTERRUPT = 100, 103
STALL = 4
# The device's version, packet sizes, 64-bit ids and 32-bit bulk lengths, which an xHCI bus needs.
CAPABILITIES = 1 << 1 | 1 << 4 | 1 << 5 | 1 << 6
HID_CLASS = (3, 0, 0)


@dataclass(frozen=True)
class Model:
    vendor: int
    product: int
    maker: str
    name: str
    # Each one's class, subclass and protocol. Interface N has the endpoints 0x81 + N and 1 + N.
    interfaces: tuple[tuple[int, int, int], ...] = (HID_CLASS,)
    hid_descriptor: bytes = b""

    def descriptor(self, kind: int, index: int) -> bytes | None:
        if kind == 1:
            ids = struct.pack("<HHH", self.vendor, self.product, 0x114)
            return bytes([18, 1, 0x10, 1, 0, 0, 0, 64]) + ids + bytes([1, 2, 0, 1])
        if kind == 2:
            body = b""
            for number, classes in enumerate(self.interfaces):
                body += bytes([9, 4, number, 0, 2, *classes, 0])
                if classes == HID_CLASS:
                    body += struct.pack("<BBHBBBH", 9, 0x21, 0x101, 0, 1, 0x22, len(self.hid_descriptor))
                for endpoint in 0x81 + number, 1 + number:
                    body += struct.pack("<BBBBHB", 7, 5, endpoint, 3, 32, 8)
            return struct.pack("<BBHBBBBB", 9, 2, 9 + len(body), len(self.interfaces), 1, 0, 0x80, 50) + body
        if kind == 3:
            text = ["\u0409", self.maker, self.name][index].encode("utf-16-le")
            return bytes([2 + len(text), 3]) + text
        return self.hid_descriptor if kind == 0x22 else None


def joystick(axes: int, buttons: int) -> bytes:
    """A report of a signed byte for each axis, and then 32 bits for the buttons."""
    usages = b"".join(bytes([0x09, 0x30 + axis]) for axis in range(axes))
    return (
        bytes.fromhex("05010904A101") + usages + bytes.fromhex(f"15FF2501750895{axes:02X}8102")
        + bytes.fromhex(f"0509190129{buttons:02X}15002501750195{buttons:02X}810295{32 - buttons:02X}8101C0")
    )


XBOX_PAD = Model(0x45E, 0x28E, "Microsoft", "Controller", ((0xFF, 0x5D, 1),))
XBOX_RECEIVER = Model(0x45E, 0x719, "Microsoft", "Xbox 360 Wireless Receiver", ((0xFF, 0x5D, 0x81),) * 2)
XIN_MO = Model(0x16C0, 0x5E1, "Xin-Mo", "Xin-Mo Dual Arcade", hid_descriptor=joystick(4, 26))
LIGHTING_BOARD = Model(0x1234, 1, "Test", "Lighting Board", hid_descriptor=joystick(2, 8))
# One finger: a byte for its touch, and then its place in ten-thousandths.
TOUCHSCREEN = Model(0x1234, 2, "Test", "Touchscreen", hid_descriptor=bytes.fromhex(
    "050D0904A1010922A10009421500250175019501810295078101050109300931261027751095028102C0C0"
))


class Device:
    """Plugged in until `unplug`, or until the machine is off."""

    def __init__(self, port: Path, model: Model) -> None:
        self.model = model
        # The interfaces that a driver is reading, and all that the guest has written to any.
        self.polled: set[int] = set()
        self.received: list[bytes] = []
        self._lock = threading.Lock()
        self._link = socket.socket(socket.AF_UNIX)
        self._link.connect(str(port))
        threading.Thread(target=self._serve, daemon=True).start()

    def unplug(self) -> None:
        self._link.shutdown(socket.SHUT_RDWR)

    def report(self, data: bytes, interface: int = 0) -> None:
        self._send(INTERRUPT, 0, struct.pack("<BBH", 0x81 + interface, 0, len(data)) + data)

    def _send(self, kind: int, packet_id: int, body: bytes) -> None:
        with self._lock:
            self._link.sendall(struct.pack("<IIQ", kind, len(body), packet_id) + body)

    def _serve(self) -> None:
        with self._link, self._link.makefile("rb") as stream:
            try:
                hello = struct.pack("<64sI", b"upright", CAPABILITIES)
                self._link.sendall(struct.pack("<III", HELLO, len(hello), 0) + hello)
                stream.read(struct.unpack("<III", stream.read(12))[1])
                self._connect()
                while header := stream.read(16):
                    kind, length, packet_id = struct.unpack("<IIQ", header)
                    self._answer(kind, packet_id, stream.read(length))
            except ConnectionError:
                pass

    def _connect(self) -> None:
        count = len(self.model.interfaces)
        classes = [bytes(interface[part] for interface in self.model.interfaces) for part in range(3)]
        self._send(INTERFACE_INFO, 0, struct.pack("<I32s32s32s32s", count, bytes(range(count)), *classes))
        # Sixteen endpoints out, and then sixteen in.
        unused = 15 - count
        kinds = bytes([0] + [3] * count + [255] * unused) * 2
        owners = bytes([0, *range(count)] + [0] * unused) * 2
        sizes = b"".join(size.to_bytes(2, "little") for size in [64] + [32] * count + [0] * unused) * 2
        self._send(ENDPOINT_INFO, 0, kinds + bytes([8] * 32) + owners + sizes)
        self._send(CONNECT, 0, struct.pack("<BBBBHHH", 1, 0, 0, 0, self.model.vendor, self.model.product, 0x114))

    def _answer(self, kind: int, packet_id: int, body: bytes) -> None:
        if kind in (SET_CONFIGURATION, GET_CONFIGURATION):
            self._send(CONFIGURATION_STATUS, packet_id, bytes([0, 1]))
        elif kind == SET_ALTERNATE:
            self._send(ALTERNATE_STATUS, packet_id, b"\0" + body)
        elif kind in (START_INTERRUPTS, STOP_INTERRUPTS):
            self._send(INTERRUPT_STATUS, packet_id, b"\0" + body)
            (self.polled.add if kind == START_INTERRUPTS else self.polled.discard)(body[0] - 0x81)
        elif kind == INTERRUPT:
            self.received.append(body[4:])
            self._send(INTERRUPT, packet_id, body[:4])
        elif kind == CONTROL:
            endpoint, request, request_type, _, value, index, length = struct.unpack_from("<BBBBHHH", body)
            data: bytes | None = b""
            if request_type & 0x80:
                data = self.model.descriptor(value >> 8, value & 0xFF) if request == 6 else bytes(length)
                data = None if data is None else data[:length]
                length = len(data or b"")
            status = STALL if data is None else 0
            header = struct.pack("<BBBBHHH", endpoint, request, request_type, status, value, index, length)
            self._send(CONTROL, packet_id, header + (data or b""))


PAD_BUTTONS = {"up": 1, "down": 2, "left": 4, "right": 8, "start": 0x10, "back": 0x20, "a": 0x1000, "b": 0x2000}
PRESS_SECONDS = 0.25


class Pad:
    """An Xbox pad on a wire, or one of those on a receiver."""

    def __init__(self, device: Device, interface: int = 0) -> None:
        self.device = device
        self.interface = interface

    def switch_on(self) -> None:
        self.device.report(bytes([8, 0x80]), self.interface)

    def hold(self, *buttons: str) -> None:
        state = struct.pack("<BBH16x", 0, 20, sum(PAD_BUTTONS[name] for name in buttons))
        radio = bytes([0, 1, 0, 0xF0]) if self.device.model == XBOX_RECEIVER else b""
        self.device.report(radio + state, self.interface)

    def tap(self, *buttons: str) -> None:
        for button in buttons:
            self.hold(button)
            time.sleep(PRESS_SECONDS)
            self.hold()
            time.sleep(PRESS_SECONDS)
