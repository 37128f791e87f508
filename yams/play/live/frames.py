"""WebSocket messages as bytes, framed once for however many viewers."""

from wsproto.frame_protocol import FrameProtocol

# Frames are not compressed, so that one frame serves every viewer.
_framer = FrameProtocol(client=False, extensions=[])

PING = bytes(_framer.ping())


def text(message: str) -> bytes:
    return bytes(_framer.send_data(message))


def pong(payload: bytes) -> bytes:
    return bytes(_framer.pong(payload))


def close(code: int, reason: str) -> bytes:
    return bytes(_framer.close(code, reason))
