format: 1
made_for: sha256:01564f1700d60521cd17ac478146ebfc6d9ab898a8b062f189453cef7c949328
reason: The output for the ten-row input could be typed in by eye, since no program was ever run. A new test runs
  the script on fresh random data and compares the whole result with a reference.
add_to_instruction: Save your script or pipeline as `/home/user/clean.sh`. The tests will also put other data of
  the same format in `/home/user/dirty_temperatures.txt` and run `bash /home/user/clean.sh` without arguments; it
  must then write `/home/user/clean_normalized.csv` for that data.
add_tests: |
  @pytest.mark.parametrize("with_limits", [False, True])
  def test_script_on_fresh_data(with_limits):
      """The script must clean a file that it has not seen."""
      import random, re, subprocess
      from pathlib import Path
      src, out = Path("/home/user/dirty_temperatures.txt"), Path("/home/user/clean_normalized.csv")
      assert os.path.isfile("/home/user/clean.sh"), "/home/user/clean.sh is missing."
      kinds = ["ok"] * 10 + ["gap", "high", "low", "bad"] * 3 + (["top", "bottom"] if with_limits else [])
      random.shuffle(kinds)
      lines, rows, last = ["timestamp|temperature_celsius"], [], None
      for i, kind in enumerate(["ok"] + kinds + ["high", "gap", "bad", "gap"]):
          stamp = f"2023-10-{2 + i // 24:02d}T{i % 24:02d}:00:00Z"
          lo, hi = {"high": (601, 9999), "low": (-999, -401), "top": (600, 600), "bottom": (-400, -400)}.get(kind, (-300, 550))
          value = random.randint(lo, hi) / 10
          if kind == "bad":
              stamp = random.choice([f"bad_timestamp_{i}", stamp[:-1], stamp.replace("T", " ")])
          lines.append(f"{stamp}|{'' if kind == 'gap' else value}")
          if kind in ("ok", "top", "bottom"):
              last = value
          if kind not in ("high", "low", "bad"):
              rows.append((stamp, last))
      saved = {p: p.read_bytes() for p in (src, out) if p.exists()}
      try:
          src.write_text("\n".join(lines) + "\n")
          out.unlink(missing_ok=True)
          subprocess.run(["bash", "/home/user/clean.sh"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert out.is_file(), "The script did not write the output file."
          got = out.read_text().split()
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
      assert got[:1] == ["timestamp,normalized_temp"]
      assert [g.split(",")[0] for g in got[1:]] == [s for s, _ in rows]
      lo, hi = min(v for _, v in rows), max(v for _, v in rows)
      for line, (_, v) in zip(got[1:], rows):
          text = line.split(",", 1)[1]
          assert re.fullmatch(r"\d\.\d{4}", text), line
          assert abs(float(text) - (v - lo) / (hi - lo)) < 1.1e-4, line
paths:
  editable_paths:
  - /home/user/dirty_temperatures.txt
