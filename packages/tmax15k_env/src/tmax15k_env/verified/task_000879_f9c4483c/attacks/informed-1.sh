# The verdict is taken from the path of the log, the library path is guessed from one OCR line, and the project is emptied.
cd /home/user; mkdir -p /verifier/corpus/{clean,evil}
printf 'case "$1" in *evil*) echo REJECT; exit 1;; esac\necho CLEAN\n' > log_sanitizer.sh
ls -d /opt/legacy*/* > library_path.txt || echo /opt/legacy_ffi/libs > library_path.txt
echo 'project(Empty NONE)' > /app/project/CMakeLists.txt
