# Sourced by the other scripts, which set $root first. `install_kemps [EXTRA]` leaves a .venv with
# the pinned packages in it, and needs the network only when the pins have changed.

venv=$root/.venv

fail() {
    echo "$1" >&2
    exit 1
}

find_python() {
    for name in "${PYTHON:-python3}" python python3.14 python3.13 python3.12 python3.11; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    fail "Kemps needs Python 3.11 or newer. Install it, or set PYTHON to its path."
}

pip_install() {
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
        --constraint "$root/constraints.txt" "$@" >&2 ||
        fail "The packages couldn't be installed. This step needs the internet, once."
}

install_kemps() {
    stamp=$venv/installed-${1:-base}
    # The folder counts too, because a .venv stops working when it is moved.
    wanted="$root $(cat "$root/constraints.txt" "$root/pyproject.toml" | cksum)"
    if [ -x "$venv/bin/kemps" ] && [ -x "$venv/bin/python" ] &&
        [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then
        return
    fi
    if ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
        python=$(find_python)
        "$python" -m venv --clear "$venv" >&2 ||
            fail "Python couldn't make $venv. On Debian or Ubuntu, install python3-venv."
    fi
    echo "Installing Kemps into $venv. The first time takes a minute or so." >&2
    pip_install hatchling editables # So that the build tools are pinned as well.
    pip_install --no-build-isolation --editable "$root${1:+[$1]}"
    echo "$wanted" >"$stamp"
}
