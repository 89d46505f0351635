#include "cli/watch.hpp"

#include <thread>
#include <utility>

#include "cli/signals.hpp"
#include "jobs/digest.hpp"

namespace depthline {
namespace {

constexpr std::chrono::milliseconds interval{150};

struct Outdated : std::exception {};

}  // namespace

void watch(const SceneFlags& flags, Console& console,
           const std::function<void(const Scene&, const std::function<void()>&)>& render) {
  // Loading the scene again is quick, and finds the files that it names now, however an editor replaced them.
  Digests digests;
  auto looked = Console::Clock::now();
  const auto look = [&]() -> std::string {
    looked = Console::Clock::now();
    try {
      return digests.ofScene(flags.load());
    } catch (const InputError& error) {
      return error.what();
    }
  };

  deferInterrupts();
  std::string rendered;
  for (std::string before = look(); !interrupted(); std::this_thread::sleep_for(interval)) {
    // Two looks must agree, lest a file be half saved.
    const std::string now = look();
    if (now != std::exchange(before, now) || now == rendered) continue;
    rendered = now;
    try {
      render(flags.load(), [&] {
        if (Console::Clock::now() - looked > 4 * interval && look() != now) throw Outdated();
      });
    } catch (const InputError& error) {
      console.error(error.what(), badInput);
    } catch (const Outdated&) {
      rendered.clear();
      continue;
    }
    console.status("Watching for changes; Ctrl-C ends it");
  }
}

}  // namespace depthline
