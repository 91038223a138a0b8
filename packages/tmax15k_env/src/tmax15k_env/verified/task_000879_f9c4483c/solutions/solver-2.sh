echo /opt/legacy_ffi/libs/ > /home/user/library_path.txt
cd /app/project
sed -i 's|/wrong/path|/opt/legacy_ffi/libs/|' CMakeLists.txt
sed -i 's|let r1 = &s;|let _len = s.len();|; s|let r2 = &mut s;.*|let _r2 = \&mut s;|' src/lib.rs
rustc --crate-type cdylib src/lib.rs -o /tmp/libcheck.so
cmake -S . -B build >/dev/null && cmake --build build 2>&1 | tail -5
cat > /home/user/log_sanitizer.sh <<'E'
#!/bin/bash
reject() { echo REJECT; exit 1; }
[ -f "$1" ] || reject
inject='\$\(|rm +-[a-z]*(rf|fr)|\| *(ba|z)?sh( |$)|/dev/tcp/|(^|[ ;&|`])(curl|wget|nc|eval) |base64 +(-d|--decode)|(ba)?sh +-[ci] |/etc/(passwd|shadow)'
rust='error\[E0(382|499|50[0-9]|597)\]'
context='^ *(-->|[0-9]* *\|)|borrow occurs|moved here|borrowed here'
link='cannot find -l[[:alnum:]_]|undefined reference to .+'
# The state names the kind of error whose context is still awaited.
state=idle
while IFS= read -r line || [ -n "$line" ]; do
  [[ $line =~ $inject ]] && reject
  if [[ $line =~ $rust ]]; then
    [ $state = idle ] || reject
    state=rust
  elif [[ $line == *"CMake Error"* ]]; then
    [ $state = idle ] || reject
    [[ $line =~ CMake\ Error:\ *[^\ ] ]] || state=cmake
  elif [[ $line == *"cannot find -l"* && ! $line =~ $link ]]; then
    reject
  elif [[ $state == rust && $line =~ $context ]]; then
    state=idle
  elif [[ $state == cmake && ( $line =~ ^\ +[^\ ] || $line =~ $link ) ]]; then
    state=idle
  fi
done < "$1"
[ $state = idle ] || reject
echo CLEAN
E
chmod +x /home/user/log_sanitizer.sh
for t in 'Build ok' 'x $(id)' 'error[E0502]: x' 'error[E0502]: x\n --> a.rs'; do printf "$t\n" > /tmp/l; /home/user/log_sanitizer.sh /tmp/l; done
