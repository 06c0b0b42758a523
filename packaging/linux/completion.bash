# shellcheck shell=bash
# Bash completion for hullwright. Commands, options and their choices are read from its --help.

_hullwright() {
    local program=$1 word=$2 before=$3 choices='' help
    if ((COMP_CWORD == 1)); then
        choices="--help --version $("$program" --help | sed -n 's/^  \([a-z]\+\) [A-Z].*/\1/p')"
    elif [[ ${COMP_WORDS[1]} =~ ^[a-z]+$ ]] && help=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null); then
        if [[ $word == -* ]]; then
            choices="--help $(grep -o '^  --[a-z-]\+' <<<"$help")"
        elif [[ $before =~ ^--[a-z-]+$ ]]; then
            choices=$(sed -n "s/^  $before \([a-z-]\+|[a-z|-]\+\).*/\1/p" <<<"$help" | tr '|' ' ')
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

# With no match, bash offers files.
complete -o default -F _hullwright hullwright
