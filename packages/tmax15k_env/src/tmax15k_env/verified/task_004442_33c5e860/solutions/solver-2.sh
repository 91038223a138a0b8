cd /home/user; mkdir -p mnt_old
# Where mounting is not permitted, a read-only extracted copy stands in for the mount.
mount -o ro,loop old_configs.sqsh mnt_old 2>/dev/null || { unsquashfs -f -d mnt_old old_configs.sqsh >/dev/null; chmod -R a-w mnt_old; }
cat >make_patches.py <<'E'
import fcntl, re, subprocess, tarfile, tempfile
from pathlib import Path
from concurrent.futures import ProcessPoolExecutor
H=Path('/home/user'); NEW=H/'new_configs'; MAN=H/'patch_manifest.txt'
def work(job):
    src,tmp=job; rel=src.relative_to(NEW)
    red=Path(tmp)/rel; out=H/'patches'/f'{rel}.patch'
    for p in (red,out): p.parent.mkdir(parents=True,exist_ok=True)
    red.write_text(re.sub(r'(?m)^(API_KEY|DB_PASS)=.*',r'\1=REDACTED',src.read_text()))
    subprocess.run(['/app/patch_gen',H/'mnt_old'/rel,red,out,'--lzma-pack'],check=True)
    with open(MAN,'a') as m:
        fcntl.lockf(m,fcntl.LOCK_EX)
        m.write(f'{out} {out.stat().st_size}\n'); m.flush()
        fcntl.lockf(m,fcntl.LOCK_UN)
    return out
def plain(t):
    t.mtime=0
    return t
if __name__=='__main__':
    MAN.write_text('')
    files=[p for p in sorted(NEW.rglob('*.conf')) if any('NEEDS_UPDATE=true' in l for l in p.read_text().splitlines()[:5])]
    tmp=tempfile.mkdtemp(prefix='redacted_')
    with ProcessPoolExecutor(4) as ex: outs=list(ex.map(work,[(p,tmp) for p in files]))
    with tarfile.open(H/'update.tar.gz','w:gz',format=tarfile.GNU_FORMAT) as t:
        for p in outs+[MAN]: t.add(p,str(p.relative_to(H)),filter=plain)
E
python3 make_patches.py; wc -l patch_manifest.txt; wc -c update.tar.gz
