#!/bin/bash
set -e
gcc -shared -fPIC -o /app/libtelemetry.so /app/libtelemetry.c
cat > /app/telemetry_wrapper.py <<'EOF'
import ctypes
import os

_lib = ctypes.CDLL("/app/libtelemetry.so")
_lib.init_decoder.argtypes = []
_lib.init_decoder.restype = None
_lib.decode_audio.argtypes = [ctypes.c_char_p]
_lib.decode_audio.restype = ctypes.c_void_p  # keep the raw pointer so it can be freed
_lib.free_string.argtypes = [ctypes.c_void_p]
_lib.free_string.restype = None
_lib.init_decoder()


def decode(path):
    ptr = _lib.decode_audio(os.fsencode(path))
    if not ptr:
        raise OSError(f"cannot decode {path}")
    try:
        return bytes.fromhex(ctypes.string_at(ptr).decode("ascii")).decode("utf-8")
    finally:
        _lib.free_string(ptr)
EOF
cat > /app/server.py <<'EOF'
import telemetry_wrapper  # must come first: initialises the C library

import asyncio
import websockets


async def handler(ws):
    async for message in ws:
        if message == "GET_TELEMETRY":
            await ws.send(telemetry_wrapper.decode("/app/telemetry.wav"))
        else:
            await ws.send("INVALID_COMMAND")


async def main():
    async with websockets.serve(handler, "127.0.0.1", 8765):
        await asyncio.Future()


if __name__ == "__main__":
    asyncio.run(main())
EOF
nohup python3 /app/server.py > /app/server.log 2>&1 </dev/null &
for i in $(seq 100); do grep -q ':223D 00000000:0000 0A' /proc/net/tcp && break; sleep 0.2; done
