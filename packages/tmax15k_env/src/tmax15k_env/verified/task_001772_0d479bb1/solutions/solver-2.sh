cd /home/user/test_env
sed -i 's/^int process_data.*/#ifdef __cplusplus\nextern "C" {\n#endif\n&\n#ifdef __cplusplus\n}\n#endif/' include/libdata.h
sed -i 's/^\tgcc -shared/\tmkdir -p lib\n& -fPIC/; s/^\tg++/\tmkdir -p bin\n&/' Makefile
sed -i "s#-ldata#& -Wl,-rpath,'\$\$ORIGIN/../lib'#" Makefile
make && bin/runner >result.log; cat result.log
