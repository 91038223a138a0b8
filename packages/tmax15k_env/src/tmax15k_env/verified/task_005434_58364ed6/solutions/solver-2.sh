cat >/home/user/organizer.py <<'E'
#!/usr/bin/env python3
import io, os, signal, subprocess, tarfile, time, zipfile
DROP='/home/user/dropzone'
running=True
def stop(*_):
    global running
    running=False
def sweep(out):
    done=0
    for name in sorted(os.listdir(DROP)):
        # The emitter renames a file to .zip only once it is complete.
        if not name.endswith('.zip'): continue
        p=os.path.join(DROP,name)
        try:
            with zipfile.ZipFile(p) as z:
                raw=z.read(next(n for n in z.namelist() if n.endswith('.tar.gz')))
            with tarfile.open(fileobj=io.BytesIO(raw)) as t:
                line=t.extractfile(next(m for m in t if os.path.basename(m.name)=='event.log')).read()
        except (OSError,EOFError,StopIteration,zipfile.BadZipFile,tarfile.TarError): continue
        out.write(line.rstrip(b'\n')+b'\n'); os.unlink(p); done+=1
    return done
signal.signal(signal.SIGINT,stop); signal.signal(signal.SIGTERM,stop)
os.makedirs(DROP,exist_ok=True)
with open('/home/user/master_log.txt','ab',buffering=0) as out:
    proc=subprocess.Popen(['/app/log_emitter'])
    try:
        while running:
            if not sweep(out): time.sleep(.02)
    finally:
        proc.terminate(); proc.wait()
    sweep(out)
E
chmod +x /home/user/organizer.py
