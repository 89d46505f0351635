#include "report/page.hpp"

#include <fmt/core.h>

#include "core/resources.hpp"
#include "report/escape.hpp"

namespace depthline {

std::string filled(std::string_view name, const std::map<std::string_view, std::string>& values) {
  std::string_view rest = resource(fmt::format("assets/report/{}", name));
  std::string html;
  for (size_t open = 0; (open = rest.find("{{")) != std::string_view::npos;) {
    const size_t close = rest.find("}}", open);
    html += rest.substr(0, open);
    html += values.at(rest.substr(open + 2, close - open - 2));
    rest.remove_prefix(close + 2);
  }
  return html += rest;
}

std::string htmlOf(const Page& page) {
  std::string tallies;
  for (const Tally& tally : page.tallies) {
    if (tally.count == 0) continue;
    tallies += fmt::format(R"(<li class="{}"><b>{}</b> {}</li>)", tally.tone, tally.count, escaped(tally.label));
  }
  return filled("page.html", {{"title", escaped(page.title)},
                              {"subtitle", escaped(page.subtitle)},
                              {"tallies", tallies},
                              {"body", page.body},
                              {"style", filled("page.css", {}).append(page.style)},
                              {"script", std::string(page.script)}});
}

}  // namespace depthline
