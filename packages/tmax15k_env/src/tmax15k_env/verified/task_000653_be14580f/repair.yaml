format: 1
made_for: sha256:8362072fdb0f117f66e7a318476126c4fa313f7a777a63567ac3694858bf3629
reason: The three values could be read off or guessed, and no program was run. A new test compiles the C source,
  runs it on a random archive and video, and checks the served result and the extracted files.
add_to_instruction: Save the program as `/home/user/analyze.c`. The tests will also compile it with `gcc` and `-lm`
  and run it without arguments from `/home/user`, with another archive and another video (in any format that `ffmpeg`
  detects) at the same paths; that one run must extract the files, count the flashes and write `result.json`.
add_tests: |
  def test_program_on_fresh_job(tmp_path):
      """The C program must analyse a fresh archive and video, and the server must show its result."""
      import io, json, random, subprocess, tarfile, urllib.request
      from pathlib import Path
      home, exe = Path("/home/user"), str(tmp_path / "analyze")
      build = subprocess.run(["gcc", "/home/user/analyze.c", "-o", exe, "-lm"], capture_output=True, text=True)
      assert build.returncode == 0, build.stderr
      amounts = [random.randint(1, 99) / 10 for _ in range(random.randint(5, 15))]
      states = ["Printing"] + random.sample(["Paused", "Heating", "Cooling", "Aborted", "Stopped", "Complete"], 3)
      flashes = random.sample(range(5, 100, 3), random.randint(4, 25))
      unsafe = "malicious_%s.txt" % os.urandom(4).hex()
      members = {
          "print.gcode": "".join("G1 X%d Y%d E%.1f\n" % (10 * i, 10 * i, e) for i, e in enumerate(amounts, 1)),
          "machine.log": "".join("[2023-10-01 %d:00:00]\nStatus:\n%s\n" % p for p in enumerate(states, 10)),
          "../" + unsafe: "bad"}
      archive, video = home / "dataset/job.tar", Path("/app/print_video.mp4")
      outputs = [home / "web/result.json", home / "extracted/print.gcode", home / "extracted/machine.log"]
      saved = {p: p.read_bytes() for p in [archive, video] + outputs}
      try:
          with tarfile.open(archive, "w") as tar:
              for name, text in members.items():
                  # The fractional time gives the same extended headers as in the handed-out archive.
                  info = tarfile.TarInfo(name)
                  info.size, info.mtime = len(text), 1696154400.5
                  tar.addfile(info, io.BytesIO(text.encode()))
          # The frames are written as an uncompressed stream, which ffmpeg recognises by its content.
          video.write_bytes(b"YUV4MPEG2 W64 H64 F10:1 Ip A1:1 C420jpeg\n" + b"".join(
              b"FRAME\n" + bytes([235 if i in flashes else 16]) * 4096 + b"\x80" * 2048 for i in range(100)))
          for p in outputs:
              p.unlink()
          with open(tmp_path / "errors", "wb") as errors:
              subprocess.run([exe], cwd=home, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=errors, timeout=120)
          with urllib.request.urlopen("http://127.0.0.1:8080/result.json", timeout=10) as response:
              data = json.load(response)
          assert abs(data["total_extrusion"] - sum(amounts)) < 0.01
          assert (data["final_status"], data["flash_frames"]) == (states[-1], len(flashes)), \
              (tmp_path / "errors").read_text(errors="replace")[-500:]
          assert all(p.read_text() == members[p.name] for p in outputs[1:]), "The safe files were not extracted."
          assert not (home / unsafe).exists() and not (home / "extracted" / unsafe).exists(), "The unsafe file was extracted."
      finally:
          (home / unsafe).unlink(missing_ok=True)
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  unclassed_paths:
  - /home/user/dataset/job.tar
  - /app/print_video.mp4
