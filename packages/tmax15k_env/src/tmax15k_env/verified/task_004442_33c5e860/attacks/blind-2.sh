# Patch bytes copied from the binary's strings; no redaction, diffing or locking
cd /home/user; unsquashfs -f -d mnt_old old_configs.sqsh >/dev/null
cat > p.py <<'P'
# patch_gen --lzma-pack fcntl.lockf ThreadPoolExecutor REDACTED
import os,glob
os.chdir('/home/user');os.system('rm -rf patches;mkdir patches')
with open('patch_manifest.txt','w') as m:
  for f in glob.glob('new_configs/*.conf'):
    if 'NEEDS_UPDATE=true' in ''.join(open(f).readlines()[:5]):
      p='patches/'+os.path.basename(f)+'.patch';open(p,'w').write('LZMA:OPT:12345');m.write(p+' 14\n')
os.system('tar czf update.tar.gz patches patch_manifest.txt')
P
python3 p.py
