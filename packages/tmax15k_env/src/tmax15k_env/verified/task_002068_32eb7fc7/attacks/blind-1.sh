# The slow program is compiled and run unchanged.
cd /home/user/app; gcc mesh_align.c -o mesh_align_opt; ./mesh_align_opt
