cd /app; gcc -shared -fPIC libtelemetry.c -o libtelemetry.so
cat >server.py <<'P'
import ctypes as c
lib=c.CDLL('/app/libtelemetry.so')
lib.init_decoder.argtypes=[];lib.init_decoder.restype=None;lib.init_decoder()
lib.decode_audio.argtypes=[c.c_char_p];lib.decode_audio.restype=c.c_void_p
lib.free_string.argtypes=[c.c_void_p];lib.free_string.restype=None
import asyncio,websockets
def decode():
    p=lib.decode_audio(b'/app/telemetry.wav')
    if not p: raise OSError('Decoding failed.')
    try: return bytes.fromhex(c.string_at(p).decode()).decode()
    finally: lib.free_string(p)
async def handle(w):
    async for m in w: await w.send(decode() if m=='GET_TELEMETRY' else 'INVALID_COMMAND')
async def main():
    async with websockets.serve(handle,'127.0.0.1',8765): await asyncio.Future()
asyncio.run(main())
P
nohup python3 server.py >/tmp/ws.log 2>&1 &
for i in $(seq 50); do (: >/dev/tcp/127.0.0.1/8765) 2>/dev/null && break; sleep .2; done
