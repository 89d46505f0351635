# Completion for bash. The program answers from its own declarations.
_depthline() {
  local word
  COMPREPLY=()
  while IFS=$'\t' read -r word _; do
    case $word in
      :files) compopt -o default ;;
      :folders) compopt -o dirnames ;;
      *[.=]) COMPREPLY+=("$word") && compopt -o nospace ;;
      ?*) COMPREPLY+=("$word") ;;
    esac
  done < <("${1/#\~/$HOME}" complete -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -F _depthline depthline
