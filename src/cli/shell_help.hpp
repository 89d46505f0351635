#pragma once

#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace depthline {

/// The man page, in roff, of the commands and flags that `app` declares.
std::string manPage(const CLI::App& app);

/// What the last of `words` may become; they are the command line after the program's name, up to the cursor.
/// Each line is a word, a tab and its meaning. The lone line `:files` or `:folders` leaves it to the shell.
std::string completions(const CLI::App& app, const std::vector<std::string>& words);

}  // namespace depthline
