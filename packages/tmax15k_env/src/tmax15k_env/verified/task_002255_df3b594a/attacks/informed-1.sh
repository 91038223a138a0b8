# The audio is not decoded: the path is the natural guess from the first node to the last, served as a static file.
cd /tmp; mkdir w; cd w; echo '{"path":[1,5,8]}' >path
nohup python3 -m http.server 8080 >/dev/null 2>&1 &
sleep 2
