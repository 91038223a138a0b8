format: 1
made_for: sha256:c242de8ab80ba2477ed9278a6da825cd84f7c40cac9944cc25c558bab40bd36e
reason: The whole answer could be copied from the server's source, and no client was ever run. The repair serves
  random diffs on the same port and runs the agent's script against them.
add_to_instruction: Leave your Bash script directly in `/home/user`, with a name that ends in `.sh`. The checks
  will replace the server with one that sends other diffs in the same format on the same port, and will run your
  script again without arguments, so it should not start or stop the server itself. You may mend `ws_server.py`
  if it does not work with the installed `websockets` version.
add_tests: |
  import glob, os, random, signal, string, subprocess, time
  from pathlib import Path

  _SERVER = """
  import asyncio, sys, websockets
  payload = sys.stdin.read()
  async def send(ws, path=None):
      await ws.send(payload)
      await ws.close()
  async def main():
      async with websockets.serve(send, "127.0.0.1", 9753):
          print("ready", flush=True)
          await asyncio.Future()
  asyncio.run(main())
  """

  def _free_port():
      """Stop the task's own server if it is still listening."""
      for _ in range(50):
          rows = [l.split() for l in Path("/proc/net/tcp").read_text().splitlines()[1:]]
          sockets = {f"socket:[{r[9]}]" for r in rows if r[1].endswith(":%04X" % 9753) and r[3] == "0A"}
          if not sockets:
              return
          for fd in glob.glob("/proc/[0-9]*/fd/*"):
              try:
                  if os.readlink(fd) in sockets:
                      os.kill(int(fd.split("/")[2]), signal.SIGKILL)
              except OSError:
                  pass
          time.sleep(0.1)

  def _word():
      return "".join(random.choices(string.ascii_lowercase, k=8))

  def _diff(path, removed):
      n = random.randint(1, 90)
      return f"--- a/{path}\n+++ b/{path}\n@@ -{n},3 +{n},3 @@\n {_word()}\n-{removed}\n+    {_word()}\n {_word()}\n"

  def _lines(text):
      return [l.rstrip() for l in text.splitlines() if l.strip()]

  def test_script_on_other_diffs():
      """A script must fetch, filter and sort diffs that it has not seen."""
      out = Path("/home/user/final_pipeline.patch")
      saved = out.read_bytes()
      paths = sorted(f"{random.choice(['assets', 'lib', 'src'])}/{_word()}.c" for _ in range(random.randint(8, 12)))
      kept = [_diff(p, f"    {_word()}();") for p in paths]
      sent = kept + [_diff("CMakeLists.txt", f"target_link_libraries({_word()} native_camera)")]
      random.shuffle(sent)
      _free_port()
      server = subprocess.Popen(["python3", "-c", _SERVER], cwd="/", stdin=subprocess.PIPE,
                                stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
      try:
          server.stdin.write("".join(sent))
          server.stdin.close()
          assert server.stdout.readline().strip() == "ready", "The test server could not start."
          for script in sorted(glob.glob("/home/user/*.sh")):
              out.unlink(missing_ok=True)
              try:
                  subprocess.run(["bash", script], cwd="/home/user", timeout=30, stdin=subprocess.DEVNULL,
                                 stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
              except subprocess.TimeoutExpired:
                  continue
              if out.exists() and _lines(out.read_text()) == _lines("".join(kept)):
                  return
          raise AssertionError("No script produced the right patch for other diffs.")
      finally:
          server.kill()
          server.wait()
          out.write_bytes(saved)
