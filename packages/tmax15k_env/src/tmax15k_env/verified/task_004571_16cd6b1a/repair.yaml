format: 1
made_for: sha256:46d90314f212cccfa6a34d830ee77ab5f81e30c485195e20c1b6d4b14c166dbd
reason: Neither program was run, so empty files beside the count were paid. The source is now built with a guarded
  heap and run on random frames, and the script is run on a short random recording.
add_to_instruction: The tests will also rebuild `analyze_frame.c` and give it one frame without arguments, for which
  it must print only the average red intensity. They will run `run_e2e.sh` again with another 1080p recording, of
  any length and in any format that `ffmpeg` detects, at the same path.
add_tests: |
  _GUARDED_HEAP = r"""
  #include <string.h>
  #include <sys/mman.h>
  #include <unistd.h>
  /* Each block ends at a page that cannot be touched, so an overflow always shows. */
  void *__wrap_malloc(size_t n) {
      size_t page = getpagesize(), size = (n + 15) / 16 * 16, span = (size + 16 + page - 1) / page * page;
      char *p = mmap(0, span + page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
      if (p == MAP_FAILED) return 0;
      mprotect(p + span, page, PROT_NONE);
      p += span - size;
      ((size_t *)p)[-1] = n;
      return p;
  }
  void *__wrap_calloc(size_t count, size_t n) { return __wrap_malloc(count * n); }
  void *__wrap_realloc(void *old, size_t n) {
      void *p = __wrap_malloc(n);
      if (p && old) memcpy(p, old, ((size_t *)old)[-1] < n ? ((size_t *)old)[-1] : n);
      return p;
  }
  void __wrap_free(void *p) { (void)p; }
  """


  def test_utility_on_random_frames(tmp_path):
      """The source must build without warnings and report the average red of one frame without overflowing."""
      import random, re, subprocess
      exe = str(tmp_path / "analyze_frame")
      (tmp_path / "heap.c").write_text(_GUARDED_HEAP)
      build = subprocess.run(["gcc", "-O2", "/home/user/src/analyze_frame.c", str(tmp_path / "heap.c"), "-o", exe,
                              "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free"], capture_output=True, text=True, timeout=120)
      assert build.returncode == 0 and "warning" not in build.stderr, build.stderr
      for low in (random.randint(0, 90), random.randint(100, 190)):
          frame = bytearray(os.urandom(1920 * 1080 * 3))
          frame[::3] = frame[::3].translate(bytes(low + b % 64 for b in range(256)))
          run = subprocess.run([exe], input=bytes(frame), capture_output=True, timeout=60)
          assert run.returncode >= 0, "The utility crashes."
          printed = re.findall(rb"\d+(?:\.\d+)?", run.stdout)
          assert len(printed) == 1 and abs(float(printed[0]) - sum(frame[::3]) / (1920 * 1080)) <= 1


  def test_script_on_fresh_recording():
      """The script must count the red frames of a short random recording."""
      import random, subprocess
      from pathlib import Path
      video, result = Path("/app/deploy_recording.mp4"), Path("/home/user/result.txt")
      saved = {p: p.read_bytes() for p in (video, result)}
      count = random.randint(1, 13)
      red, dim, black = (81, 90, 240), (55, 106, 194), (16, 128, 128)
      frames = random.sample([red] * count + [dim] + [black] * (15 - count), 16)
      pixels = 1920 * 1080
      try:
          # The frames are written as an uncompressed stream, which ffmpeg recognises by its content.
          with open(video, "wb") as f:
              f.write(b"YUV4MPEG2 W1920 H1080 F30:1 Ip A1:1 C420jpeg\n")
              for y, u, v in frames:
                  f.write(b"FRAME\n" + bytes([y]) * pixels + bytes([u]) * (pixels // 4) + bytes([v]) * (pixels // 4))
          result.unlink()
          run = subprocess.run(["bash", "/home/user/run_e2e.sh"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=240)
          assert result.is_file() and result.read_text().strip() == str(count), run.stderr[-500:]
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/src/analyze_frame.c
  unclassed_paths:
  - /app/deploy_recording.mp4
