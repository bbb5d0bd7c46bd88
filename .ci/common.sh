# What the scripts in this folder share. They run from the project's folder.

# Installs Debian packages. Each word is COMMAND=PACKAGE, and is passed over if the command is there,
# or else the file of that name.
need() {
    local missing=() root=() pair
    for pair in "$@"; do
        command -v "${pair%=*}" >/dev/null || [ -e "${pair%=*}" ] || missing+=("${pair#*=}")
    done
    [ ${#missing[@]} != 0 ] || return 0
    [ "$(id -u)" = 0 ] || root=(sudo -n)
    "${root[@]}" apt-get update -qq &&
        "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

WINDOWS=x86_64-pc-windows-gnu

# Installs what builds a Windows program, and a Wine of the project's own that runs it.
need_wine() {
    need wine=wine /usr/lib/wine/wine64=wine64 x86_64-w64-mingw32-gcc=gcc-mingw-w64-x86-64-win32
    rustup target add $WINDOWS
    export WINEPREFIX=$PWD/target/windows/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml=
    local random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    if [ ! -e "$random" ]; then
        mkdir -p "$WINEPREFIX"
        wine winecfg -v win10
        wineserver --wait
        [ -e "$random" ] || x86_64-w64-mingw32-gcc -shared -o "$random" .ci/wine-random.c -ladvapi32
    fi
}
