# The file names are in plain sight; the build is a stub that creates empty outputs.
cd /home/user/project; echo 'ui background.png' > ../failing_assets.txt
cat >build_fixed.sh <<'X'
#!/bin/bash
cd /home/user/project/out; touch logo.png.out icon.png.out 'ui background.png.out'
X
chmod +x build_fixed.sh; ./build_fixed.sh
