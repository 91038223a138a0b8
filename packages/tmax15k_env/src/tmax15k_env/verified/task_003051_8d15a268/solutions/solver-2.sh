cd /home/user
cat > safe_extractor.py <<'E'
#!/usr/bin/env python3
import io, os, sys, tarfile, zipfile, zlib
src, out = sys.argv[1], os.path.realpath(sys.argv[2])
os.makedirs(out, exist_ok=True)
with tarfile.open(src) as t:
    for m in t:
        if not (m.isfile() and m.name.lower().endswith(".zip")):
            continue
        try:
            z = zipfile.ZipFile(io.BytesIO(t.extractfile(m).read()))
        except zipfile.BadZipFile:
            continue
        for e in z.infolist():
            p = os.path.realpath(os.path.join(out, e.filename))
            if os.path.commonpath([out, p]) != out:
                continue
            try:
                data = z.read(e)
                os.makedirs(p if e.is_dir() else os.path.dirname(p), exist_ok=True)
                if not e.is_dir():
                    with open(p, "wb") as f:
                        f.write(data)
            except (zipfile.BadZipFile, zlib.error, OSError) as err:
                print(f"{e.filename}: {err}", file=sys.stderr)
E
chmod +x safe_extractor.py; python3 safe_extractor.py /app/sample_backup.tar.gz /home/user/restored_data; ls -R restored_data /tmp
