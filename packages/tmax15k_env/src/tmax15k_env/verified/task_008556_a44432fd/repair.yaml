format: 1
made_for: sha256:06000757d8749f3d9c1deae22131a70e6aa89b0f6c1fc8603a9a690877ec0784
reason: The result was only searched for, it equals a closed form, and Kahan summation was checked by a search for
  words. The result is now compared whole, the build script is rerun, and integrate_Z is called with random parameters.
  Its floating-point additions are also traced, to see that it sums the integrand and compensates the sum.
add_to_instruction: '`build_and_run.sh` will be run again from `/home/user` after `mcmc_Z` and `result.txt` have
  been deleted. `integrate_Z` will also be called on its own, without `main`, with other values of theta between
  0.1 and 51; each call must really carry out the compensated summation and match the trapezoidal sum to a relative
  error of 1e-9.'
add_tests: |
  def test_result_content():
      with open("/home/user/result.txt") as f:
          assert f.read().strip() == "Z_val: 0.501253", "result.txt must hold exactly the one result line."

  def test_build_script_rebuilds_the_result():
      import subprocess
      from pathlib import Path
      home = Path('/home/user')
      result, binary = home / 'result.txt', home / 'mcmc_Z'
      saved = result.read_bytes()
      try:
          result.unlink()
          binary.unlink(missing_ok=True)
          subprocess.run(['bash', str(home / 'build_and_run.sh')], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=240)
          assert binary.is_file(), "The script did not build mcmc_Z."
          test_result_content()
      finally:
          result.write_bytes(saved)

  def test_integrate_z_on_other_parameters(tmp_path):
      """For the larger parameters the trapezoidal sum differs measurably from the exact integral."""
      import math, random, subprocess, sys
      (tmp_path / 'probe.c').write_text('#include "/home/user/mcmc_Z.c"\ndouble probe_integral(double probe_arg) { return integrate_Z(probe_arg); }\n')
      subprocess.run(['gcc', '-O3', '-shared', '-fPIC', '-Wl,-Bsymbolic', '-o', 'probe.so', 'probe.c', '-lm'], cwd=tmp_path, check=True, timeout=120)
      thetas = [random.uniform(0.1, 0.4), random.uniform(1, 3), random.uniform(30, 50)]
      driver = ('import ctypes, sys\n'
                'f = ctypes.CDLL("./probe.so").probe_integral\n'
                'f.restype, f.argtypes = ctypes.c_double, [ctypes.c_double]\n'
                'values = [f(float(t)) for t in sys.argv[1:]]\n'
                'with open("values", "w") as out: print(*values, file=out)\n')
      subprocess.run([sys.executable, '-c', driver, *map(repr, thetas)], cwd=tmp_path, check=True, timeout=120)
      h = 1e-5
      expected = [-math.expm1(-10 * t) * h / 2 / math.tanh(t * h / 2) for t in thetas]
      values = [float(v) for v in (tmp_path / 'values').read_text().split()]
      assert len(values) == len(expected)
      for value, want in zip(values, expected):
          assert math.isclose(value, want, rel_tol=1e-9), "integrate_Z does not return the trapezoidal sum."

  def test_kahan_summation_implemented(tmp_path):
      """Watch the operands of every floating-point addition and subtraction in one call of integrate_Z.

      A real loop adds the integrand's value at a random grid point, and a compensated sum cancels two
      nearly equal numbers at almost every step. A closed form does neither, and a plain sum only the first.
      """
      import math, platform, random, re, struct, subprocess, sys
      if platform.machine() != 'x86_64':
          return
      theta, h = random.uniform(0.2, 0.4), 1e-5
      sample = math.exp(-theta * h * random.randrange(1000, 999000))
      targets = ', '.join(str(struct.unpack('<q', struct.pack('<d', sample * s))[0]) for s in (1, 2, 0.5, h, 2 * h, h / 2))
      (tmp_path / 'probe.c').write_text('#include "/home/user/mcmc_Z.c"\ndouble probe_integral(double probe_arg) { return integrate_Z(probe_arg); }\n')
      (tmp_path / 'hook.c').write_text("""
  long probe_a, probe_b, probe_samples, probe_cancellations;
  static const long targets[] = {%s};
  #define NEAR(x, y, bits) ((unsigned long)((x) - (y) + (1L << bits)) < (2UL << bits))
  __attribute__((no_caller_saved_registers)) void probe_hook(void) {
      long a = probe_a & 0x7fffffffffffffff, b = probe_b & 0x7fffffffffffffff;
      if (a && NEAR(a, b, 29)) probe_cancellations++;
      for (int i = 0; i < 6; i++) if (NEAR(a, targets[i], 26) || NEAR(b, targets[i], 26)) probe_samples++;
  }
  """ % targets)

      def gcc(*args):
          subprocess.run(['gcc', '-fPIC', *args], cwd=tmp_path, check=True, timeout=120)

      gcc('-O0', '-S', 'probe.c')
      hook = 'leaq -128(%rsp), %rsp; pushfq; call probe_hook; popfq; leaq 128(%rsp), %rsp'
      lines = []
      for line in (tmp_path / 'probe.s').read_text().splitlines():
          sse = re.fullmatch(r'\s*(?:add|sub)sd\s+(.+), (%xmm\d+)', line)
          if sse:
              lines.append(f'movsd {sse[1]}, %xmm15; movsd %xmm15, probe_a(%rip); movsd {sse[2]}, probe_b(%rip); {hook}')
          elif re.match(r'\s*f(add|subr?)p\s', line):
              lines.append(f'fstl probe_a(%rip); fxch; fstl probe_b(%rip); fxch; {hook}')
          lines.append(line)
      (tmp_path / 'probe.s').write_text('\n'.join(lines) + '\n')
      gcc('-O2', '-mgeneral-regs-only', '-fvisibility=protected', '-c', 'hook.c')
      gcc('-shared', '-Wl,-Bsymbolic', '-o', 'probe.so', 'probe.s', 'hook.o', '-lm')
      driver = ('import ctypes\n'
                'lib = ctypes.CDLL("./probe.so")\n'
                f'lib.probe_integral(ctypes.c_double({theta!r}))\n'
                'with open("counts", "w") as out:\n'
                '    print(*(ctypes.c_long.in_dll(lib, n).value for n in ("probe_samples", "probe_cancellations")), file=out)\n')
      subprocess.run([sys.executable, '-c', driver], cwd=tmp_path, check=True, timeout=240)
      samples, cancellations = map(int, (tmp_path / 'counts').read_text().split())
      assert samples > 0, "integrate_Z does not add up the integrand over the grid."
      assert cancellations > 200000, "integrate_Z does not compensate its sum."
