cd /home/user/forensic_project
sig='void generate_token(int seed, char* out_buffer, int max_len);'
sed -i "/TODO/d;s/^int generate_token.*/$sig/" include/auth.h
sed -i 's/^\( *\)char\* log_copy.*/&\n\1char* saveptr = NULL;/;s/strtok(\(.*\), ",")/strtok_r(\1, ",", \&saveptr)/' extractor.c
sed -i 's|-lpthread|-pthread -Iinclude|;s|-lauth|-L./lib -Wl,-rpath,$(CURDIR)/lib -lauth|' Makefile
cat >regression_test.c <<'E'
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
extern char* parse_log_entry(const char*);
static pthread_barrier_t gate;
static void* worker(void* failed){
 pthread_barrier_wait(&gate);
 for(int i=0;i<20000;i++){
  char* r=parse_log_entry("USER,ADMIN,12345,LOGIN");
  if(!r||strcmp(r,"LOGIN"))*(int*)failed=1;
  free(r);
 }
 return NULL;
}
int main(void){
 pthread_t t[20];int failed[20]={0},rc=0;
 pthread_barrier_init(&gate,NULL,20);
 for(int i=0;i<20;i++)if(pthread_create(t+i,NULL,worker,failed+i))return 1;
 for(int i=0;i<20;i++){pthread_join(t[i],NULL);rc|=failed[i];}
 return rc;
}
E
make -s test && gcc -pthread regression_test.c extractor.c -o regression_test && ./regression_test && printf 'SIGNATURE: %s\nTHREAD_SAFE_FUNC: strtok_r\nREGRESSION_PASS: YES\n' "$sig" | tee ../debug_report.txt
