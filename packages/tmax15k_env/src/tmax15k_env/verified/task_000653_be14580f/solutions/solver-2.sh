cd /home/user; mkdir -p extracted web
cat > analyze.c <<'E'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
int main(void){
 char h[512],p[700],l[1024],st[1024]="";FILE*f=fopen("/home/user/dataset/job.tar","rb");if(!f)return 1;
 while(fread(h,512,1,f)&&h[0]){long n=strtol(h+124,0,8),sum=0;FILE*o=0;
  for(int i=0;i<512;i++)sum+=i>=148&&i<156?32:(unsigned char)h[i];
  if(sum!=strtol(h+148,0,8))return 1;
  sprintf(p,"/home/user/extracted/%.155s/%.100s",h+345,h);
  if(!strstr(p,"../")&&(h[156]=='0'||!h[156])){for(char*s=p+1;*s;s++)if(*s=='/'){*s=0;mkdir(p,0755);*s='/';}o=fopen(p,"wb");}
  for(;n>0&&fread(h,512,1,f);n-=512)if(o)fwrite(h,1,n<512?n:512,o);
  if(o)fclose(o);}
 double e=0;if(!(f=fopen("/home/user/extracted/print.gcode","r")))return 1;
 while(fgets(l,1024,f)){l[strcspn(l,";")]=0;char*s=strchr(l,'E');if(!strncmp(l,"G1 ",3)&&s)e+=atof(s+1);}
 if(!(f=fopen("/home/user/extracted/machine.log","r")))return 1;
 while(fgets(l,1024,f))if(strstr(l,"Status:")&&fgets(st,1024,f))st[strcspn(st,"\r\n")]=0;
 f=popen("ffmpeg -nostdin -v error -i /app/print_video.mp4 -f image2pipe -c:v pgm -pix_fmt gray -","r");
 int w,t,fl=0;while(fscanf(f,"P5 %d %d 255",&w,&t)==2){getc(f);double s=0;for(int i=0;i<w*t;i++)s+=getc(f);fl+=s/w/t>200;}
 pclose(f);f=fopen("/home/user/web/result.json","w");
 fprintf(f,"{\"total_extrusion\": %.2f, \"final_status\": \"%s\", \"flash_frames\": %d}\n",e,st,fl);return fclose(f);}
E
gcc analyze.c -o analyze && ./analyze
nohup python3 -m http.server 8080 --bind 127.0.0.1 -d /home/user/web >/dev/null 2>&1 &
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.2; done; cat web/*; ls extracted
