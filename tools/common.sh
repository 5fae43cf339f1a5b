# shellcheck shell=sh
# What the other scripts share: the Debian packages that each needs, and how to get a build.
# They read this from the top of the checkout.

# Prints the packages of a group, and of those that it rests on.
packages_for() {
    case $1 in
    play)
        echo gcc libc6-dev meson ninja-build pkg-config \
            libexpat1-dev libjansson-dev libpng-dev libsqlite3-dev libutf8proc-dev libxxhash-dev libzstd-dev \
            libcglm-dev libepoxy-dev libfontconfig-dev librsvg2-dev \
            libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev \
            libegl1 libegl-mesa0 libgl1 libglx-mesa0 libgl1-mesa-dri libdecor-0-plugin-1-cairo \
            fonts-ebgaramond fonts-inter xfonts-base
        ;;
    test) packages_for play && echo gettext jq libc-bin libcmocka-dev libx11-dev python3 weston x11-utils xauth xdotool xvfb ;;
    lint) packages_for test && echo clang clang-format clang-tidy glslang-tools libomp-dev mypy shellcheck ;;
    install) packages_for test && echo appstream desktop-file-utils mandoc shared-mime-info ;;
    package) packages_for play && echo build-essential debhelper ;;
    fuzz) packages_for test && echo clang libclang-rt-dev libomp-dev ;;
    esac
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs what a group lacks. Without apt, it lists the group and trusts that it is there.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages:" >&2
        packages_for "$1" | fold -s >&2
        return
    fi
    missing=
    for package in $(packages_for "$1"); do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing:$missing" >&2
    # One unreachable source should not stop an install that the others can serve.
    as_root apt-get update -qq >&2 || true
    # shellcheck disable=SC2086 # the list is meant to split into words
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends $missing </dev/null >&2
}

# configure FOLDER [OPTION...] makes a build folder, or brings one to these options.
configure() {
    if [ ! -f "$1/build.ninja" ]; then
        meson setup "$@"
    elif [ $# -gt 1 ]; then
        meson configure "$@"
    fi
}
