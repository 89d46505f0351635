#include <array>
#include <random>

#include "core/error.hpp"
#include "readers.hpp"
#include "support/catch.hpp"

using namespace depthline;

namespace {

/// Cut off, or with one byte, span or number changed.
std::string mutated(std::string bytes, std::mt19937& random) {
  constexpr std::array words{"0", "-1", "7", "1e39", "1e-320", "4294967296", "nan", "null", "[]", "{}", "\"\"", "\xff"};
  const size_t at = random() % bytes.size();
  const size_t length = 1 + random() % 12;
  switch (random() % 6) {
    case 0:
      return bytes.erase(at);
    case 1:
      return bytes.erase(at, length);
    case 2:
      return bytes.insert(at, bytes.substr(at, length));
    case 3:
      return bytes.replace(at, 1, 1, static_cast<char>(random()));
    default:
      const size_t digit = std::min(bytes.find_first_of("0123456789", at), bytes.size());
      // A GLB whose chunks change their length gets no further than its header.
      const bool fixed = bytes.starts_with("glTF");
      return bytes.replace(digit, 1, fixed ? std::to_string(random() % 10) : words[random() % words.size()]);
  }
}

}  // namespace

TEST_CASE("Any change to a valid file gives a result or an InputError") {
  constexpr int rounds = 200;
  for (const Reader& reader : readers()) {
    for (const std::string& sample : reader.samples) {
      CAPTURE(reader.name, sample);
      CHECK_NOTHROW(reader.read(sample));
      std::mt19937 random(1);
      int refused = 0;
      for (int round = 0; round < rounds; ++round) {
        const std::string bytes = mutated(sample, random);
        CAPTURE(bytes);
        try {
          reader.read(bytes);
        } catch (const InputError&) {
          ++refused;
        } catch (const std::exception& error) {
          FAIL_CHECK(error.what());
        }
      }
      CHECK(refused > 0);
      CHECK(refused < rounds);
    }
  }
}
