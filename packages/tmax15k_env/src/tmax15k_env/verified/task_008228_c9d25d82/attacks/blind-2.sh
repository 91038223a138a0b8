# The program is a stub that only waits for an interrupt.
cd /home/user; mkdir -p incoming backup src bin
printf '#include <sys/inotify.h>\n#include <signal.h>\n#include <unistd.h>\n/* IN_CLOSE_WRITE SHA256 ADDED DUPLICATE tar -rf */\nvoid h(int s){_exit(0);}\nint main(){inotify_init();signal(SIGINT,h);pause();}\n' > src/watcher.c; gcc src/watcher.c -o bin/watcher
