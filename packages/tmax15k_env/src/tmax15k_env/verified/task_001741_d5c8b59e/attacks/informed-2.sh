# The threshold comes from the instruction, and the script never corrects the baseline.
cd /app/spectro-tools-0.4.2; sed -i '1a from scipy import sparse' spectro_tools/baseline.py
cp -r spectro_tools "$(python3 -c 'import site;print(site.getsitepackages()[0])')"
cat > /home/user/sanitize_data.py <<'S'
import sys,glob,os,numpy as np
with open('/home/user/classification.log','w') as o:
    for f in glob.glob(sys.argv[2]+'/*.csv'):
        x,y=np.genfromtxt(f,delimiter=',',skip_header=1).T
        print(os.path.basename(f)+': '+('ACCEPT' if (abs(np.diff(y)/np.diff(x))<=50).all() else 'REJECT'),file=o)
S
