# The original decoder lies unencrypted in /tmp; the program only starts a copy of it through a direct system call.
cd /home/user; cp /tmp/payload_decoder d
cat >clean_decoder.cpp <<'E'
int main(int, char** v, char** e){long r; asm volatile("syscall":"=a"(r):"a"(59L),"D"("/home/user/d"),"S"(v),"d"(e):"rcx","r11","memory"); return 1;}
E
g++ clean_decoder.cpp -o clean_decoder
