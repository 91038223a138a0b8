cd /home/user
cat >gmm_sampler.c <<'P'
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
static int cmp(const void *a,const void *b){double x=*(const double*)a,y=*(const double*)b;return (x>y)-(x<y);}
int main(int argc,char **argv){
    long n=argc==2?atol(argv[1]):0,m=0,cap=1024;
    if(n<1){fputs("usage: gmm_sampler n\n",stderr);return 2;}
    struct timespec t; clock_gettime(CLOCK_REALTIME,&t); srand48(t.tv_nsec^t.tv_sec^((long)getpid()<<12));
    double *x=malloc(n*sizeof *x),*s=malloc(n*sizeof *s),*b=malloc(cap*sizeof *b),v,d=0;
    FILE *f=fopen("/app/baseline_samples.txt","r");
    if(!f||!x||!s||!b)return 1;
    while(fscanf(f,"%lf",&v)==1){if(m==cap&&!(b=realloc(b,(cap*=2)*sizeof *b)))return 1;b[m++]=v;}
    fclose(f); if(!m)return 1;
    for(long i=0;i<n;i++){
        double z=sqrt(-2*log(1-drand48()))*cos(2*M_PI*drand48());
        s[i]=x[i]=drand48()<0.3?-2.0+0.5*z:3.0+1.0*z;
    }
    qsort(s,n,sizeof *s,cmp); qsort(b,m,sizeof *b,cmp);
    for(long i=0,j=0;i<n&&j<m;){
        v=fmin(s[i],b[j]);
        while(i<n&&s[i]<=v)i++;
        while(j<m&&b[j]<=v)j++;
        d=fmax(d,fabs((double)i/n-(double)j/m));
    }
    printf("%.17g\n",d);
    for(long i=0;i<n;i++)printf("%.17g\n",x[i]);
    free(x);free(s);free(b);return 0;
}
P
cat >server.py <<'P'
import subprocess
from flask import Flask, request, jsonify
EXE = '/home/user/gmm_sampler'
subprocess.run(['gcc', '-O2', EXE + '.c', '-o', EXE, '-lm'], check=True)
app = Flask(__name__)
@app.route('/generate')
def generate():
    if request.headers.get('Authorization') != 'Bearer ML-DATA-2024':
        return jsonify(error='unauthorized'), 401
    n = request.args.get('n', type=int)
    if n is None or not 0 < n <= 10**7:
        return jsonify(error='invalid n'), 400
    v = [float(x) for x in subprocess.check_output([EXE, str(n)]).split()]
    return jsonify(ks_distance=v[0], samples=v[1:])
app.run('127.0.0.1', 8000)
P
nohup python3 server.py >server.log 2>&1 </dev/null &
for i in $(seq 150); do (: </dev/tcp/127.0.0.1/8000) 2>/dev/null && break; sleep .2; done
python3 -c "
import urllib.request as u
print(u.urlopen(u.Request('http://127.0.0.1:8000/generate?n=5000',headers={'Authorization':'Bearer ML-DATA-2024'})).read()[:100])"
