set -e
cd /home/user/test_env
sed -i '/^int process_data/{
i #ifdef __cplusplus\nextern "C" {\n#endif
a #ifdef __cplusplus\n}\n#endif
}' include/libdata.h
sed -i 's/^\tgcc -shared/\tmkdir -p lib\n& -fPIC/; s/^\tg++/\tmkdir -p bin\n&/; s|-ldata$|& -Wl,-rpath,'"'\$\$ORIGIN/../lib'|" Makefile
make
bin/runner > result.log
cat result.log
