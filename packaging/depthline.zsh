#compdef depthline
# Completion for zsh. The program answers from its own declarations.
local -a offers=(${(f)"$(${~words[1]} complete -- "${(@)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})
case $offers[1] in
  :files) compset -P '*='; _files ;;
  :folders) _files -/ ;;
  *[.=]$'\t'*) offers=(${offers/$'\t'/:}); _describe key offers -S '' ;;
  *) offers=(${offers/$'\t'/:}); _describe word offers ;;
esac
