// Each script asks `reckoner __complete <words…>` what may come next, so a saved one stays right
// after an upgrade. The answer is lines of "word<tab>description"; with none, files are offered.

const BASH = `_reckoner() {
  local word candidate words=() current=\${COMP_WORDS[COMP_CWORD]#=}
  # bash splits --flag=value into three words.
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $word == = ]] || words+=("$word")
  done
  COMPREPLY=()
  while IFS=$'\\t' read -r candidate _; do
    COMPREPLY+=("$candidate")
  done < <(reckoner __complete "\${words[@]}" "$current" 2>/dev/null)
}
complete -o default -F _reckoner reckoner
`;

const ZSH = `#compdef reckoner
_reckoner() {
  local -a candidates
  candidates=(\${(f)"$(reckoner __complete "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  candidates=("\${(@)candidates/$'\\t'/:}")
  if (( $#candidates )); then
    _describe reckoner candidates
  else
    compset -P '--*='
    _files
  fi
}
if [[ $funcstack[1] == _reckoner ]]; then _reckoner "$@"; else compdef _reckoner reckoner; fi
`;

const FISH = `function __reckoner_has_candidates
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    set -g __reckoner_candidates (reckoner __complete $words[2..] "$current" 2>/dev/null)
    set -q __reckoner_candidates[1]
end
complete -c reckoner -n __reckoner_has_candidates -f -a '$__reckoner_candidates'
`;

export const SCRIPTS = { bash: BASH, zsh: ZSH, fish: FISH };
