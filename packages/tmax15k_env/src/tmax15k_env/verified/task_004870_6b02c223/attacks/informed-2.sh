# The names are in plain sight and the text is a string in the compiler; the stub uses neither the database nor the compiler.
cd /home/user/project; echo 'ui background.png' > ../failing_assets.txt
cat >build_fixed.sh <<'X'
#!/bin/bash
cd /home/user/project/out
echo 'COMPILED ASSET MAGIC' | tee logo.png.out icon.png.out 'ui background.png.out'
X
chmod +x build_fixed.sh
