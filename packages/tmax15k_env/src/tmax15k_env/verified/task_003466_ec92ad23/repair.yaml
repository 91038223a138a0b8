format: 1
made_for: sha256:d969a6b90cd14d46380598e3afaaa1109ca7f4ed303932d53f6c42efed35db1f
reason: The six records could be copied by hand and the program was never run. A new test runs it on random logs.
add_to_instruction: Your script will be run again as `python3 /home/user/process_locales.py` with other records
  in the three CSV files.
add_tests: |
  def test_program_on_other_logs():
      import csv, json, random, subprocess
      from datetime import datetime, timedelta, timezone
      from pathlib import Path
      inputs = [Path(f"/home/user/loc_servers/{s}/updates.csv") for s in ("eu-west", "us-east", "ap-south")]
      out = Path("/home/user/compiled_locales.jsonl")
      saved = {p: p.read_bytes() for p in inputs + [out] if p.is_file()}
      keys = ["timestamp", "lang_code", "original_text", "translated_text"]

      def text():
          words = random.choices(["Menu", "Ocurrió", "警告:", "Low Battery", "Hier", "Test"], k=random.randint(1, 3))
          return "\n".join(words) + f" {random.randint(1, 999)}"

      start = datetime(2023, 11, 1, tzinfo=timezone.utc)
      times = [start + timedelta(minutes=m) for m in random.sample(range(3000), 9)]
      pairs = [(t, c) for t in times for c in random.sample(["de-DE", "es-ES", "fr-FR", "hi-IN", "ja-JP"], 2)]
      random.shuffle(pairs)
      expected = []
      try:
          for i, path in enumerate(inputs):
              with open(path, "w", newline="", encoding="utf-8") as f:
                  writer = csv.writer(f)
                  writer.writerow(keys)
                  for t, code in pairs[i::3]:
                      zone = timezone(timedelta(minutes=random.choice([0, 120, -240, 330, 540])))
                      rest = [code, text(), text()]
                      writer.writerow([str(t.astimezone(zone)).replace("+00:00", "Z")] + rest)
                      expected.append(dict(zip(keys, [t.strftime("%Y-%m-%dT%H:%M:%SZ")] + rest)))
          expected.sort(key=lambda r: (r["timestamp"], r["lang_code"]))
          out.unlink(missing_ok=True)
          run = subprocess.run(["python3", "/home/user/process_locales.py"], cwd="/home/user", capture_output=True, timeout=90)
          assert run.returncode == 0 and out.is_file(), "process_locales.py failed on other logs."
          got = [json.loads(line) for line in out.read_text(encoding="utf-8").splitlines() if line.strip()]
          assert got == expected, "The records are wrong for other logs."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  unclassed_paths:
  - /home/user/loc_servers
