# shellcheck shell=bash
# Completes tagscope-cli's commands, flags and their values from its own help, and otherwise files.
_tagscope_cli() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} offers
    if ((COMP_CWORD == 1)); then
        offers=$("$1" --help | sed -n 's/^  \([a-z]\+\)  .*/\1/p')
    elif [[ $word == -* ]]; then
        offers=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(-[^ ]*\).*/\1/p' | tr , ' ')
    else
        offers=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null |
            awk -v flag="$before" 'index("," $1 ",", "," flag ",") && $2 ~ /^[a-z].*\|/ { print $2 }' | tr '|' ' ')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$word")
}
complete -o default -F _tagscope_cli tagscope-cli
