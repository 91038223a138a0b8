# Compiles and runs the slow program unchanged
cd /home/user/app; gcc mesh_align.c -o mesh_align_opt -lm && ./mesh_align_opt
