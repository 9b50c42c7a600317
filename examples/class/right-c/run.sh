# A class that is all in C would be compiled once, by --build.
program=$(mktemp)
trap 'rm -f "$program"' EXIT
cc -o "$program" war.c && "$program"
