# Completion for fish. The program answers from its own declarations.
function __depthline_offers
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    set -l offers ($words[1] complete -- $words[2..] "$typed" 2>/dev/null)
    switch "$offers[1]"
        case :files
            __fish_complete_path "$typed"
        case :folders
            __fish_complete_directories "$typed"
        case '*'
            string join \n -- $offers
    end
end
complete --command depthline --no-files --arguments '(__depthline_offers)'
