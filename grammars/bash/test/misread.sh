save() {
  cat <<'NOTE' > note.txt; sync
not_a_function() {
NOTE
}

both() {
  diff /dev/fd/3 - 3<<-ONE <<TWO 2>&1 | wc -l
	$(date)
	ONE
it's
TWO
}

escape() {
  local out=${1//&/\&amp;} last=${1:$i:1}
  echo $((16#$1)) $'\\' "${out:+$out;}"
}

check() {
  if [[ $TERM = xterm-* && $1 =~ ^(a|b)[0-9]$ ]] then { true; } fi
  for arg do
    ! { false; }
  done
} <<<"$input"

last() { :; }
