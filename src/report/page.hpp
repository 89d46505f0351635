#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace depthline {

/// The embedded file assets/report/`name`, with each {{key}} replaced by its value. Values are HTML, so users' text
/// must be `escaped` first; they are not searched for keys in turn.
std::string filled(std::string_view name, const std::map<std::string_view, std::string>& values);

/// A number in the page's header, such as 3 "failed".
struct Tally {
  size_t count = 0;
  std::string label;
  std::string tone;  ///< A class of page.css: "good", "bad", "warn" or none
};

struct Page {
  std::string title;           ///< Plain text
  std::string subtitle;        ///< Plain text
  std::vector<Tally> tallies;  ///< Those of 0 are left out
  std::string body;            ///< HTML, which may use the classes of assets/report/page.css
  std::string_view style;      ///< More CSS, such as a `resource`
  std::string_view script;     ///< JavaScript that runs after the body is read
};

/// A whole HTML document that needs no network.
std::string htmlOf(const Page& page);

}  // namespace depthline
