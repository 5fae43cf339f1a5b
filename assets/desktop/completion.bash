# shellcheck shell=bash
# Completes fealty and fealty-cli. Commands and options are read from each one's own --help, in English.

_fealty_offer() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@" -- "${COMP_WORDS[COMP_CWORD]}")
}

_fealty_offer_paths() {
    compopt -o filenames 2>/dev/null
    _fealty_offer -d
    [ $# -eq 0 ] || _fealty_offer -f -X "!$1"
}

# Lists what a help text names at the start of its indented lines, and matches the pattern.
_fealty_listed() {
    sed -n "/^Example:/q; /To begin:/q; s/^  \($1\)\(  .*\| [A-Z].*\)\{0,1\}\$/\1/p"
}

_fealty() {
    local previous=${COMP_WORDS[COMP_CWORD - 1]} command=("${COMP_WORDS[0]/#\~/$HOME}") help parts next
    COMPREPLY=()
    while help=$(LANGUAGE=en "${command[@]}" --help 2>/dev/null); do
        parts=$(_fealty_listed '[a-z][a-z]*' <<<"$help")
        next=${COMP_WORDS[${#command[@]}]}
        if [ "${#command[@]}" -eq "$COMP_CWORD" ] || ! grep -qxF -- "$next" <<<"$parts"; then
            break
        fi
        command+=("$next")
    done

    if [[ ${COMP_WORDS[COMP_CWORD]} == -* ]]; then
        _fealty_offer -W "--help $(_fealty_listed '--[a-z-]*' <<<"$help")"
    elif [ "$previous" = --screen ]; then
        _fealty_offer -W "$("${command[0]}" --list-screens)"
    elif [[ $previous == --* && $help == *"  $previous "[A-Z]* ]]; then
        case $help in
        *"  $previous FILE"*) _fealty_offer_paths '*' ;;
        *"  $previous SAVE"* | *"  $previous NEW"*) _fealty_offer_paths '*.fealty' ;;
        *"  $previous DIR"* | *"  $previous MOD"*) _fealty_offer_paths ;;
        esac
    elif [ -n "$parts" ]; then
        _fealty_offer -W "$parts"
    elif [ "${command[1]-}" = nyan ]; then
        _fealty_offer_paths '*.nyan'
    else
        _fealty_offer_paths '*.fealty'
    fi
}

complete -F _fealty fealty fealty-cli
