format: 1
made_for: sha256:9c7d077c83a8cdd93d0bfef1dd93e14270849aa2c35dc0cdee2b946fdee880a0
reason: GOMAXPROCS does not serialise cgo calls, so the timing test refused correct programs. Concurrency is now
  observed through a stand-in library, and the worker also runs on fresh numbers.
add_to_instruction: The checks will run `/app/bin/worker` again on other numbers in `/app/input.json`. They judge
  concurrency by preloading a slow stand-in for the dynamically linked `sum_of_divisors` and counting how many calls
  overlap.
remove_tests:
- test_concurrency_speedup
- test_output_correctness
add_tests: |
  import pathlib, random
  def _run_worker(numbers, **extra):
      source, output = pathlib.Path('/app/input.json'), pathlib.Path('/app/output.json')
      saved = {p: p.read_bytes() for p in (source, output) if p.exists()}
      env = dict(os.environ, GOMAXPROCS='4', **extra)
      env['LD_LIBRARY_PATH'] = '/app/divsum-0.1.0/target/release:' + env.get('LD_LIBRARY_PATH', '')
      try:
          source.write_text(json.dumps(numbers))
          output.unlink(missing_ok=True)
          subprocess.run(['/app/bin/worker'], cwd='/app', env=env, check=True, capture_output=True, timeout=90)
          return json.loads(output.read_text())
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
  def test_worker_results():
      with open('/app/input.json') as f:
          numbers = json.load(f) + random.sample(range(2, 1000000), 30) + [1, random.randint(2, 999) ** 2]
      assert _run_worker(numbers) == {str(n): compute_sum_of_divisors(n) for n in numbers}
  def test_library_and_makefile(tmp_path):
      libraries = list(pathlib.Path('/app').rglob('libdivsum.so'))
      assert libraries, 'The shared library was not built.'
      (tmp_path / 'call.c').write_text('#include <stdio.h>\n#include <stdlib.h>\nunsigned long sum_of_divisors(unsigned long);\n'
                                       'int main(int c, char **v) { printf("%lu", sum_of_divisors(atol(v[1]))); return 0; }')
      folder = str(max(libraries, key=os.path.getmtime).parent)
      subprocess.run(['gcc', 'call.c', '-L' + folder, '-ldivsum', '-Wl,-rpath,' + folder, '-o', 'call'], cwd=tmp_path, check=True)
      for n in random.sample(range(1, 100000), 10):
          assert int(subprocess.check_output([tmp_path / 'call', str(n)], timeout=20)) == compute_sum_of_divisors(n)
      subprocess.run(['make', '-n', 'build'], cwd='/app', check=True, capture_output=True, timeout=60)
  def test_ffi_calls_overlap_up_to_four(tmp_path):
      salt, log = random.randint(1, 10 ** 6), tmp_path / 'overlap'
      (tmp_path / 'slow.c').write_text('''
      #include <stdint.h>
      #include <stdio.h>
      #include <unistd.h>
      static int active;
      uint64_t sum_of_divisors(uint64_t n) {
          int now = __sync_add_and_fetch(&active, 1);
          FILE *f = fopen("%s", "a"); fprintf(f, "%%d ", now); fclose(f);
          for (int i = 0; i < 15; i++) usleep(10000);
          __sync_sub_and_fetch(&active, 1);
          return n + %d;
      }''' % (log, salt))
      subprocess.run(['gcc', '-shared', '-fPIC', 'slow.c', '-o', 'slow.so'], cwd=tmp_path, check=True)
      numbers = random.sample(range(10 ** 6, 10 ** 7), 24)
      assert _run_worker(numbers, LD_PRELOAD=str(tmp_path / 'slow.so')) == {str(n): n + salt for n in numbers}
      assert 2 <= max(map(int, log.read_text().split())) <= 4
