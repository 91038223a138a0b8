cd /home/user
python3 - <<'EOF'
s=open('profiler.py').read()
a=s.index('    # Intentionally'); b=s.index('    print(f"Total')
s=s[:a]+'''    # Each run starts with empty logs, so that no name is listed twice.
    with open("/home/user/corrupt_files.txt", "w") as corrupt, \\
            open("/home/user/missing_keys.txt", "w") as missing:
        for filepath in sorted(files):
            try:
                with open(filepath, 'r') as f:
                    data = json.load(f)
                assert "cpu_util" in data, f"Missing cpu_util in {filepath}"
            except (json.JSONDecodeError, UnicodeDecodeError):
                corrupt.write(os.path.basename(filepath) + "\\n")
            except AssertionError:
                missing.write(os.path.basename(filepath) + "\\n")
            else:
                total_cpu += data["cpu_util"]

'''+s[b:]
open('profiler.py','w').write(s)
EOF
python3 profiler.py; head *.txt
