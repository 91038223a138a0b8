format: 1
made_for: sha256:24e7eb85dbef41163c9c1ab52636395b5aca1e348152337800f507652499273c
reason: The verifier used only the visible archives and never looked inside the frames or the extracted files. New
  tests use fresh shuffled archives with neutral names, compare the extracted contents, require a Rust build, and
  compare the frames with the video.
add_to_instruction: The checks will also run the compiled binary on other tar archives and compare the extracted
  files with their contents.
add_tests: |
  import glob, io, os, pathlib, random, subprocess, tarfile, tempfile
  _TOOL = '/home/user/safe_tar/target/release/safe_tar'
  def test_frames_come_from_video():
      size = 32 * 18 * 3
      def decode(path):
          raw = subprocess.check_output(['ffmpeg', '-nostdin', '-v', 'error', '-i', path, '-vf', 'scale=32:18:flags=area', '-pix_fmt', 'rgb24', '-f', 'rawvideo', '-'])
          return [raw[i:i + size] for i in range(0, len(raw), size)]
      video = decode('/app/project_demo.mp4')
      seen = set()
      for i, path in enumerate(sorted(glob.glob('/home/user/frames/frame_*.jpg'))):
          frame = decode(path)[0]
          near = video[max(0, i - 3) * 30:(i + 1) * 30 + 1]
          assert min(sum(abs(a - b) for a, b in zip(frame, v)) for v in near) / size < 12, f'{path} does not show the video.'
          seen.add(frame)
      assert len(seen) >= 4, 'There are too few different frames.'
  def test_tool_is_a_rust_build():
      assert os.path.isfile('/home/user/safe_tar/Cargo.toml')
      data = pathlib.Path(_TOOL).read_bytes()
      assert data[:4] == b'\x7fELF' and b'rust' in data.lower()
  def test_fresh_archives():
      r = random.SystemRandom()
      def word():
          return '%010x' % r.getrandbits(40)
      kinds = (['clean'] * 5 + ['absolute', 'parent', 'nested', 'symlink', 'hardlink']) * 4
      r.shuffle(kinds)
      for kind in kinds:
          with tempfile.TemporaryDirectory() as tmp:
              out = pathlib.Path(tmp, word())
              out.mkdir()
              folder = word()
              files = {r.choice(['', folder + '/']) + word() + r.choice(['.txt', '.bin', '']): os.urandom(r.choice([0, 512, r.randint(1, 20000)])) for _ in range(r.randint(2, 5))}
              files[word() + '.md'] = b'See ../notes and /etc/hosts for ' + word().encode()
              entries = [(folder, tarfile.DIRTYPE, b'')] + [(n, tarfile.REGTYPE, b) for n, b in files.items()]
              if kind != 'clean':
                  name = {'absolute': os.path.join(tmp, word()), 'parent': '../' + word(), 'nested': folder + '/../../' + word()}.get(kind, word())
                  typ = {'symlink': tarfile.SYMTYPE, 'hardlink': tarfile.LNKTYPE}.get(kind, tarfile.REGTYPE)
                  entries.insert(r.randint(2, len(entries)), (name, typ, os.urandom(30) if typ == tarfile.REGTYPE else b''))
              archive = os.path.join(tmp, word() + '.tar')
              with tarfile.open(archive, 'w', format=tarfile.USTAR_FORMAT) as tar:
                  for name, typ, body in entries:
                      info = tarfile.TarInfo(name)
                      info.type, info.size, info.mode = typ, len(body), 0o755
                      if typ in (tarfile.SYMTYPE, tarfile.LNKTYPE):
                          info.linkname = entries[1][0]
                      tar.addfile(info, io.BytesIO(body))
              res = subprocess.run([_TOOL, archive, str(out)], capture_output=True, text=True, timeout=30)
              got = (res.returncode, res.stdout.strip())
              if kind == 'clean':
                  assert got == (0, 'ACCEPT')
                  assert {str(p.relative_to(out)): p.read_bytes() for p in out.rglob('*') if p.is_file()} == files
              else:
                  assert got == (1, 'REJECT'), f'An archive of the kind {kind} was not rejected.'
                  assert not list(out.glob('*'))
                  assert {p for p in pathlib.Path(tmp).iterdir() if p.is_file()} <= {pathlib.Path(archive)}
closes:
- hands-out-corpus
