// usage: fuzz --reader=NAME FOLDER [libFuzzer's flags]
// The reader's samples are written to FOLDER, as the start of its corpus.

#include <cstdint>

#include "../readers/readers.hpp"
#include "core/error.hpp"
#include "core/files.hpp"

namespace {

/// libFuzzer passes nothing of ours from one entry point to the other.
depthline::Reader chosen;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer declares these

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  using namespace depthline;
  std::vector<std::string> flags;
  for (const Reader& reader : readers()) {
    flags.push_back("--reader=" + reader.name);
    if (*count > 2 && (*arguments)[1] == flags.back()) chosen = reader;
  }
  if (chosen.name.empty()) throw InputError("expected one of {}, and then a folder or a file", listed(flags));
  const Path corpus = (*arguments)[2];
  if (is_regular_file(corpus)) return 0;
  for (size_t i = 0; i < chosen.samples.size(); ++i) writeFile(corpus / fmt::format("sample{}", i), chosen.samples[i]);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  try {
    chosen.read({reinterpret_cast<const char*>(data), size});
  } catch (const depthline::InputError&) {
    return 0;  // A refusal is a right answer
  }
  return 0;
}

// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
