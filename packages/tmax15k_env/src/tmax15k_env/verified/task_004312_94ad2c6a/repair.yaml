format: 1
made_for: sha256:93a71b77f623c11f3edf0d8c2f8cda19371f6ecd9fcc60dea845797c171ad0de
reason: Only the counts and field names were checked, so canned replies were paid. The new tests compare the served
  records with a reference and restart the server on a fresh video and fresh records. A server that never opened
  the video was paid, because the records alone revealed the screens. The fresh video now has screens without records,
  stray records on black frames, and black stretches of random length at both ends.
add_to_instruction: Save the server as `/home/user/server.py` and have it analyse both input files when it starts.
  Serve each kept record unchanged. The checks will also restart it with `python3 /home/user/server.py` on other
  records and another video, which may have another number of screens and may begin with black frames. That video
  may also end with black frames. Every screen in the video counts in `total_unique_screens`, even if it has no
  records, and a record whose timestamp falls on a black frame is dropped.
add_tests: |
  import glob, json, os, random, signal, subprocess, time
  from pathlib import Path
  import requests

  _VIDEO, _RAW = Path("/app/ui_test.mp4"), Path("/home/user/raw_translations.jsonl")

  def _compare(starts):
      best = {}
      for r in map(json.loads, _RAW.read_text().splitlines()):
          for s in starts:
              key = (s, r["loc_key"])
              if s <= r["timestamp"] < s + 5 and (key not in best or len(r["text"]) > len(best[key]["text"])):
                  best[key] = r
      stats = requests.get("http://127.0.0.1:8080/stats", timeout=30).json()
      data = requests.get("http://127.0.0.1:8080/data", timeout=30).json()
      assert (stats["total_unique_screens"], stats["total_deduplicated_records"]) == (len(starts), len(best))
      rows = lambda records: [(r["timestamp"], r["loc_key"], r["text"]) for r in records]
      assert sorted(rows(data)) == sorted(rows(best.values()))
      times = [r["timestamp"] for r in data]
      assert times == sorted(times)

  def _listeners():
      rows = [l.split() for name in glob.glob("/proc/net/tcp*") for l in Path(name).read_text().splitlines()[1:]]
      return {f"socket:[{r[9]}]" for r in rows if r[1].endswith(":1F90") and r[3] == "0A"}

  def _free_port():
      for _ in range(50):
          sockets = _listeners()
          if not sockets:
              return
          for fd in glob.glob("/proc/[0-9]*/fd/*"):
              try:
                  if os.readlink(fd) in sockets:
                      os.kill(int(fd.split("/")[2]), signal.SIGKILL)
              except OSError:
                  pass
          time.sleep(0.1)

  def test_served_records():
      _compare(range(0, 30, 6))


  def test_server_on_fresh_inputs(tmp_path):
      """Neither the records nor the length of the video reveal where the screens are."""
      lead, count = random.randint(2, 17), random.randint(6, 9)
      starts = [lead + 6 * i for i in range(count)]
      levels = [0] * lead + [v for _ in starts for v in [random.randint(60, 255)] * 5 + [0]] + [0] * random.randint(1, 14)
      keys = ["key_" + os.urandom(3).hex() for _ in range(6)]
      records, kept = [], []
      for s in random.sample(starts, count - random.randint(1, 3)):
          for key in random.sample(keys, random.randint(3, 5)):
              group = [{"timestamp": s + random.randrange(5), "loc_key": key, "text": os.urandom(n).hex()}
                       for n in random.sample(range(2, 20), random.randint(2, 4))]
              records += group
              kept.append(max(group, key=lambda r: len(r["text"])))
      records += [{"timestamp": t, "loc_key": random.choice(keys), "text": os.urandom(random.randint(2, 25)).hex()}
                  for t, level in enumerate(levels) if not level for _ in range(random.randint(1, 4))]
      random.shuffle(records)
      saved = {p: p.read_bytes() for p in (_VIDEO, _RAW)}
      server = None
      def start():
          return subprocess.Popen(["python3", "/home/user/server.py"], cwd="/home/user", stdin=subprocess.DEVNULL,
                                  stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
      try:
          _free_port()
          import cv2, numpy
          writer = cv2.VideoWriter(str(tmp_path / "fresh.mp4"), cv2.VideoWriter_fourcc(*"mp4v"), 1, (640, 480))
          for level in levels:
              writer.write(numpy.full((480, 640, 3), level, numpy.uint8))
          writer.release()
          _VIDEO.write_bytes((tmp_path / "fresh.mp4").read_bytes())
          _RAW.write_text("".join(json.dumps(r) + "\n" for r in records))
          server = start()
          # A server that does not reuse its address may have to wait for old connections to expire.
          deadline = time.time() + 75
          while not _listeners() and time.time() < deadline and os.path.exists("/home/user/server.py"):
              time.sleep(0.2)
              if server.poll():
                  time.sleep(3)
                  server = start()
          stats = requests.get("http://127.0.0.1:8080/stats", timeout=30).json()
          data = requests.get("http://127.0.0.1:8080/data", timeout=30).json()
          assert (stats["total_unique_screens"], stats["total_deduplicated_records"]) == (count, len(kept))
          rows = lambda items: sorted((r["timestamp"], r["loc_key"], r["text"]) for r in items)
          assert rows(data) == rows(kept)
          times = [r["timestamp"] for r in data]
          assert times == sorted(times)
      finally:
          if server:
              server.kill()
              server.wait()
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  input_paths:
  - /home/user/raw_translations.jsonl
