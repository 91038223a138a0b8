format: 1
made_for: sha256:20949354e244fa61b1072ddfc3b21318c5ad307e92f1e2e5a5b6bd34b8094dec
reason: The result string is visible in the library and nothing was built or run. The new test rebuilds the extension
  against a library with a random reply that echoes its payload, and then runs the example script.
add_to_instruction: The checks will also rebuild the extension against another `libmagic.a` that exports the same
  function but returns other strings, and will then run `python3 mre.py` again from `/home/user/legacy_app`.
add_tests: |
  import pathlib, shutil, subprocess, uuid
  def test_rebuild_against_another_library(tmp_path):
      app = pathlib.Path('/home/user/legacy_app')
      nonce = uuid.uuid4().hex
      (tmp_path / 'magic.c').write_text('''#include <stdio.h>
  char* process_payload_v2_fast(const char* p, int n) {
      static char out[256];
      int k = sprintf(out, "NONCE");
      for (int i = 0; i < n && i < 64; i++) k += sprintf(out + k, "%02x", (unsigned char)p[i]);
      return out;
  }
  '''.replace('NONCE', nonce))
      def run(cwd, *args):
          r = subprocess.run(args, cwd=cwd, capture_output=True, text=True, timeout=120)
          assert r.returncode == 0, r.stderr
      run(tmp_path, 'gcc', '-fPIC', '-c', 'magic.c')
      shutil.copytree(app, tmp_path / 'saved')
      try:
          shutil.rmtree(app / 'build', ignore_errors=True)
          for p in [app / 'libmagic.a', app / 'result.txt', *app.glob('processor*.so')]:
              p.unlink(missing_ok=True)
          run(tmp_path, 'ar', 'rcs', str(app / 'libmagic.a'), 'magic.o')
          run(app, 'python3', 'setup.py', 'build_ext', '--inplace')
          run(app, 'python3', '-c', f'import processor; assert processor.run(b"ab") == "{nonce}6162"')
          run(app, 'python3', 'mre.py')
          assert (app / 'result.txt').read_text().strip() == nonce + 'cafebabe0042'
      finally:
          shutil.copytree(tmp_path / 'saved', app, dirs_exist_ok=True)
