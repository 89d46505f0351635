#include "cli/shell_help.hpp"

#include <CLI/CLI.hpp>

#include "core/error.hpp"
#include "core/resources.hpp"
#include "core/text.hpp"
#include "scene/table.hpp"

namespace depthline {
namespace {

/// As in --help, a command with no group is hidden.
std::vector<const CLI::App*> commandsOf(const CLI::App& app) {
  return app.get_subcommands([](const CLI::App* command) { return !command->get_group().empty(); });
}

std::vector<std::string> spellingsOf(const CLI::Option& option) {
  std::vector<std::string> spellings;
  for (const std::string& name : option.get_snames()) spellings.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) spellings.push_back("--" + name);
  return spellings;
}

bool takesValue(const CLI::Option& option) { return option.get_items_expected_max() > 0; }

/// Words in backticks become bold.
std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  bool bold = false;
  for (const char letter : text) {
    if (letter == '`') {
      bold = !bold;
      escaped += bold ? "\\fB" : "\\fR";
    } else {
      if (letter == '-' || letter == '\\') escaped += '\\';
      escaped += letter;
    }
  }
  return escaped;
}

std::string usageOf(const CLI::Option& option) {
  if (!option.nonpositional()) return option.get_name() + (option.get_items_expected_max() > 1 ? "..." : "");
  return fmt::format("`{}`{}", listed(spellingsOf(option)), takesValue(option) ? " " + option.get_type_name() : "");
}

std::string sectionOn(const CLI::App& command) {
  std::string synopsis = fmt::format("`depthline {}`", command.get_name());
  std::string entries;
  for (const CLI::Option* option : command.get_options()) {
    if (option == command.get_help_ptr()) continue;
    if (!option->nonpositional()) {
      synopsis += option->get_required() ? " " + usageOf(*option) : fmt::format(" [{}]", usageOf(*option));
    } else if (option->get_required()) {
      synopsis += fmt::format(" `{}` {}", spellingsOf(*option).front(), option->get_type_name());
    }
    entries += fmt::format(".TP\n{}\n{}.\n", roff(usageOf(*option)), roff(option->get_description()));
  }
  return fmt::format(".SS {}\n{} [flags]\n.PP\n{}.\n{}", command.get_name(), roff(synopsis),
                     roff(command.get_description()), entries);
}

std::string offer(std::string_view typed, const std::string& word, const std::string& meaning) {
  return word.starts_with(typed) ? fmt::format("{}\t{}\n", word, meaning) : "";
}

/// The group whose keys may follow `parameter` and a dot. Null if there is none.
const Parameter* groupIn(const Parameter& parameter) {
  if (parameter.kind == Kind::Group) return &parameter;
  if (parameter.kind != Kind::Either && !parameter.lone) return nullptr;
  for (const Parameter& form : parameter.members) {
    if (const Parameter* group = groupIn(form)) return group;
  }
  return nullptr;
}

/// Offers one level of keys at a time, as a shell does with folders.
std::string offerKeys(const std::string& typed, const Parameter& group, const std::string& path) {
  std::string lines;
  for (const Parameter& member : group.members) {
    const Parameter* inner = groupIn(member);
    const std::string word = path + member.key + (inner != nullptr ? "." : "=");
    if (typed.starts_with(word)) return inner != nullptr ? offerKeys(typed, *inner, word) : ":files\n";
    lines += offer(typed, word, member.help);
  }
  return lines;
}

std::string offerValues(const std::string& typed, const CLI::Option& option) {
  const std::string shape = option.get_type_name();
  if (shape == "FILE" || shape == "PATH") return ":files\n";
  if (shape == "DIR") return ":folders\n";
  return shape.starts_with("KEY=") ? offerKeys(typed, sceneTable(), "") : "";
}

std::string offerFlags(const std::string& typed, const CLI::App& command) {
  std::string lines;
  for (const CLI::Option* option : command.get_options()) {
    for (const std::string& word : spellingsOf(*option)) lines += offer(typed, word, option->get_description());
  }
  return lines;
}

std::string offerWithin(const CLI::App& command, const std::string& previous, const std::string& typed) {
  const CLI::Option* flag = previous.starts_with('-') ? command.get_option_no_throw(previous) : nullptr;
  if (flag != nullptr && takesValue(*flag)) return offerValues(typed, *flag);
  const auto operands = command.get_options([](const CLI::Option* option) { return !option->nonpositional(); });
  return typed.starts_with('-') || operands.empty() ? offerFlags(typed, command) : offerValues(typed, *operands[0]);
}

}  // namespace

std::string manPage(const CLI::App& app) {
  std::string sections;
  for (const CLI::App* command : commandsOf(app)) sections += sectionOn(*command);
  return fmt::format(fmt::runtime(resource("assets/manual/depthline.1")), fmt::arg("version", DEPTHLINE_VERSION),
                     fmt::arg("commands", trimmed(sections)));
}

std::string completions(const CLI::App& app, const std::vector<std::string>& words) {
  const std::string& typed = words.back();
  if (words.size() == 1 && typed.starts_with('-')) return offerFlags(typed, app);
  std::string lines;
  for (const CLI::App* command : commandsOf(app)) {
    if (words.size() == 1) {
      lines += offer(typed, command->get_name(), command->get_description());
    } else if (command->get_name() == words.front()) {
      return offerWithin(*command, words[words.size() - 2], typed);
    }
  }
  return lines;
}

}  // namespace depthline
